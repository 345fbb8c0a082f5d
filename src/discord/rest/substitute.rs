//! A proxy or a stand-in that takes Discord's place.

use reqwest::{Certificate, Url};
use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

#[derive(Clone)]
pub(crate) struct Substitute {
    pub(super) url: Url,
    /// Trusted beside the public authorities.
    pub(super) authorities: Vec<Certificate>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must hold certificates in PEM form, which begin -----BEGIN CERTIFICATE-----")]
pub(crate) struct NoCertificates;

impl Substitute {
    pub fn new(url: Url) -> Self {
        Self { url, authorities: Vec::new() }
    }

    /// Also accepts a certificate that one of the authorities in `pem` has signed.
    pub fn trusting(self, pem: &[u8]) -> Result<Self, NoCertificates> {
        let authorities = CertificateDer::pem_slice_iter(pem).map(|found| {
            let found = found.ok()?;
            // The client would find a damaged one only when it is built, and not say where.
            RootCertStore::empty().add(found.clone()).ok()?;
            Certificate::from_der(&found).ok()
        });
        let authorities = authorities.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
        Ok(Self { authorities: authorities.ok_or(NoCertificates)?, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_with_no_certificate_or_a_damaged_one_is_refused() {
        let substitute = Substitute::new(Url::parse("https://proxy.example").unwrap());
        let count = |pem: &str| Ok(substitute.clone().trusting(pem.as_bytes())?.authorities.len());
        let sound = rcgen::generate_simple_self_signed([]).unwrap().cert.pem();
        let damaged = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
        assert_eq!(count(&sound.repeat(2)), Ok(2));
        for pem in ["", "words", damaged, &format!("{sound}{damaged}")] {
            assert_eq!(count(pem), Err(NoCertificates), "{pem}");
        }
    }
}
