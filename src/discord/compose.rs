//! Turns a reply into a message, on a worker's thread if it has a drawing or a very long text.
//!
//! The request holds no lock by now, and what it changed is stored, so its words go out even when
//! there is no worker for its picture.

use std::borrow::Cow;
use std::sync::Arc;

use super::message::OutgoingMessage;
use crate::blocking::{BlockingPool, Lane};
use crate::picture;
use crate::screen::Text;
use crate::session::{Reply, Request};
use crate::words::{Language, say};

/// Paging more text than this is heavy work.
const LIGHT_TEXT_BYTES: usize = 64 << 10;

pub(super) async fn message(
    pool: &BlockingPool,
    request: &Request,
    reply: Reply,
    page: usize,
) -> Option<OutgoingMessage> {
    if reply.screen.drawing.is_none() && reply.screen.text_bytes() <= LIGHT_TEXT_BYTES {
        return OutgoingMessage::new(&reply, page, None, reply.language_for(request)).ok();
    }
    Box::pin(request.long_task(on_a_worker(pool, request, reply, page))).await
}

async fn on_a_worker(
    pool: &BlockingPool,
    request: &Request,
    reply: Reply,
    page: usize,
) -> Option<OutgoingMessage> {
    let lane = if reply.screen.drawing.is_some() { reply.map_lane } else { Lane::Heavy };
    let (language, reply) = (reply.language_for(request), Arc::new(reply));
    let compose = {
        let reply = Arc::clone(&reply);
        move || with_picture(&with_footnotes(&reply), page, language)
    };
    let composed = async {
        let place = pool.join_queue(lane, request.player().map(|player| player.id)).ok()?;
        place.wait().await.ok()?.run(compose).await.ok()?
    };
    composed.await.or_else(|| {
        let mut reply = Arc::unwrap_or_clone(reply);
        if let Some(drawing) = &reply.screen.drawing {
            let apology = match drawing.is_map() {
                true => say!(language, "failure-map"),
                false => say!(language, "picture-failed"),
            };
            reply.screen = reply.screen.say(apology);
        }
        OutgoingMessage::new(&reply, page, None, language).ok()
    })
}

/// `None` if the reply has a drawing that cannot be drawn.
pub(super) fn with_picture(
    reply: &Reply,
    page: usize,
    language: Language,
) -> Option<OutgoingMessage> {
    let png = reply.screen.drawing.as_ref().map(|it| picture::png(it, language)).transpose();
    let png = png.inspect_err(|error| tracing::error!(%error, "could not draw a picture")).ok()?;
    OutgoingMessage::new(reply, page, png, language).ok()
}

/// Spells out the names that a picture can only number. A reply with no pages attaches them.
fn with_footnotes(reply: &Reply) -> Cow<'_, Reply> {
    let footnotes = reply.screen.drawing.as_ref().map(picture::footnotes).unwrap_or_default();
    if footnotes.is_empty() {
        return Cow::Borrowed(reply);
    }
    let mut reply = reply.clone();
    match reply.source {
        Some(_) => reply.screen = reply.screen.say(Text::lines(footnotes)),
        None => reply = reply.with_document("names.txt", footnotes.join("\n")),
    }
    Cow::Owned(reply)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::Moment;
    use crate::screen::{Drawing, Journey, LineUp, Passport, Screen};
    use crate::words::pseudo;

    #[tokio::test]
    async fn a_picture_is_in_its_replys_language_and_not_the_requests() {
        let (pool, request) = (BlockingPool::default(), Request::by_bot(Moment(0)));
        let reply = Reply::page(Screen::titled("Look").drawing(Journey::default()));
        let mut described = Vec::new();
        for reply in [reply.clone(), reply.in_language(pseudo::language())] {
            let mut sent = message(&pool, &request, reply, 0).await.unwrap();
            described.push(sent.files.remove(0).description.unwrap());
        }
        assert_eq!(pseudo::widened(&described[0]), described[1]);
    }

    #[test]
    fn each_drawing_is_attached_described_and_shown_in_the_embed() {
        for (drawing, name, opening) in [
            (Drawing::from(Journey::default()), "map.png", "A map of her route"),
            (LineUp::default().into(), "line-up.png", "Portraits of"),
            (Passport::default().into(), "passport.png", "The passport of"),
        ] {
            let reply = Reply::page(Screen::titled("Look").drawing(drawing));
            let message = with_picture(&reply, 0, Language::english()).unwrap();
            let body = serde_json::to_value(message.body(true)).unwrap();
            assert_eq!(body["embeds"][0]["image"]["url"], format!("attachment://{name}"));
            assert_eq!(body["attachments"][0]["filename"], name);
            assert!(body["attachments"][0]["description"].as_str().unwrap().starts_with(opening));
            assert!(message.files[0].bytes.starts_with(b"\x89PNG"));
        }
    }
}
