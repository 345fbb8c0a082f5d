//! More pictures and uploads than the workers can take.

use futures_util::future::join_all;

use crate::stand_in::{Discord, together};
use crate::support::*;

#[tokio::test]
async fn a_crowd_asking_for_pictures_holds_up_nothing_else_and_the_surplus_is_told_at_once() {
    let discord = Discord::start_alone();
    let bot = launcher(&discord).env("CARMEN_METRICS", "0").start().await;
    let crowd = (0..120).map(async |n| on_case(&discord, &format!("p{n}"), "tutorial").await.0);
    let crowd = join_all(crowd).await;
    let maps = together(crowd.iter().map(|player| player.command("map", &[]))).await;
    assert!(maps.iter().all(|map| map.files().len() == 1));
    assert_eq!(bot.metric("carmen_pictures_drawn_total").await, 1, "all have the same map");

    let passports = Vec::from_iter(crowd.iter().map(|it| it.command("passport", &[]).send()));
    for player in crowd.iter().step_by(10) {
        assert!(!player.command("look", &[]).await.assert_public().deferred);
        assert!(!player.autocomplete("talk", "person", "").await.is_empty());
    }
    let passports = join_all(passports.into_iter().map(IntoFuture::into_future)).await;
    let refused = passports.iter().filter(|it| it.files().is_empty());
    let refused = refused.filter(|it| it.text().contains("could not be drawn just now")).count();
    assert!((1..passports.len()).contains(&refused), "{refused}");
    assert_eq!(bot.metric("carmen_queue_full_total").await, refused);
    discord.finish().await;
}

#[tokio::test]
async fn an_upload_that_finds_no_place_in_the_queue_is_not_downloaded() {
    let (discord, _bot) = start().await;
    let manager = discord.user("admin").with_manage_server();
    let upload = discord.upload("a.json", HARBOUR.replace("I saw nothing.", &"x".repeat(500_000)));
    let uploads = (0..60).map(|_| manager.command("case add", &[("file", upload.id())]));
    let replies = together(uploads).await;
    let busy = replies.iter().filter(|reply| reply.text().contains("busy")).count();
    assert!((30..60).contains(&busy), "{busy}");
    assert_eq!(upload.downloads(), replies.len() - busy);
    discord.finish().await;
}
