//! Choices of language, and how a copy of them is kept up to date.

use super::*;

on_both!(a_copy_reads_only_what_has_changed_until_a_row_is_deleted, a_post_keeps_its_language);

async fn a_copy_reads_only_what_has_changed_until_a_row_is_deleted(store: &Store) {
    let choose = async |who: Chooser, code: Option<&str>| {
        store.choose_language(who, code.map(String::from)).await.unwrap();
    };
    choose(ANA.into(), Some("fr")).await;
    choose(HOME.into(), Some("es")).await;
    let first = store.language_changes(None).await.unwrap();
    assert_eq!((first.is_whole, first.choices.len()), (true, 2));
    assert_eq!(store.change_counts().await.unwrap().languages, first.version);

    choose(HOME.into(), None).await;
    choose(BO.into(), None).await;
    let second = store.language_changes(Some(first.version)).await.unwrap();
    assert_eq!((second.is_whole, second.choices), (false, vec![(HOME.into(), None)]));
    assert_eq!(store.language(HOME.into()).await.unwrap(), None);
    assert_eq!(store.language(ANA.into()).await.unwrap().as_deref(), Some("fr"));
    assert!(store.export(BO).await.unwrap().is_empty());

    save(store, ANA, None, vec![Effect::Forget(ANA, vec![CASE])]).await;
    let third = store.language_changes(Some(second.version)).await.unwrap();
    assert_eq!((third.is_whole, third.choices), (true, vec![(HOME.into(), None)]));
}

async fn a_post_keeps_its_language(store: &Store) {
    let key = PostKey::new("reminder", ANA.0);
    let send = || PostOrder::Send(Recipient::Player(ANA), NOW);
    let orders = [send(), PostOrder::InLanguage(Some("fr".into())), send()];
    save(store, ANA, None, orders.map(|order| Effect::Post(key.clone(), order)).into()).await;
    let status = store.post_status(key).await.unwrap().unwrap();
    assert_eq!(status.language.as_deref(), Some("fr"));
    assert_eq!(store.claim_posts(NOW, 1).await.unwrap()[0].language, status.language);
}
