//! A language that is chosen in one process, and used in the other.

use std::time::Duration;

use super::fresh;
use crate::languages::with_hosts_languages;
use crate::stand_in::{Discord, Player};

async fn until_says(player: &Player, command: &str, text: &str) {
    for _ in 0..100 {
        if player.command(command, &[]).await.text().contains(text) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("/{command} never said {text:?}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_brings_a_choice_of_language_and_its_deletion_to_the_other_process() {
    let discord = Discord::start();
    let launcher = with_hosts_languages(&discord).env("DATABASE_URL", fresh().url);
    let [even, odd] = ["0-0/2", "1-1/2"].map(|share| launcher.clone().args(["--shards", share]));
    let _bots = tokio::join!(even.start(), odd.start());
    let (here, there) = (discord.user("ana"), discord.user("ana").in_guild(2));
    for (code, title) in [("de", "Wo ist"), ("auto", "Where's"), ("de", "Wo ist")] {
        here.command("language", &[("language", code)]).await;
        here.command("help", &[]).await.assert_says(title);
        until_says(&there, "help", title).await;
    }
    there.click(&there.command("forget-me", &[]).await, "Delete everything").await;
    until_says(&here, "help", "Where's").await;
    discord.finish().await;
}
