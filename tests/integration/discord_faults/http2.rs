//! Replies over TLS, where the server may offer HTTP/2, refuse a stream or end a connection.

use std::time::Duration;

use super::{start_watched, watched};
use crate::morning::turn_on;
use crate::stand_in::{
    Bot, Discord, Fault, MAY_POST, Network, Player, Route, StreamFault, together,
};
use crate::support::*;

const CROWD: usize = 60;
/// Long enough that all of a crowd's replies are on their way at once.
const SLOW: Fault = Fault::Latency(Duration::from_millis(1200));

async fn start_over(network: Network) -> (Discord, Bot) {
    let discord = Discord::start_over(network);
    let bot = start_watched(&discord).await;
    (discord, bot)
}

async fn on_treadmills(discord: &Discord, count: usize) -> Vec<Player> {
    let players: Vec<_> = (0..count).map(|n| discord.user(&format!("p{n}"))).collect();
    for group in players.chunks(20) {
        together(group.iter().map(|it| it.command("start", &[("case", "treadmill")]))).await;
    }
    players
}

async fn run_a_lap(players: &[Player], made: u32) {
    for scene in together(players.iter().map(|player| next_lap(player, made))).await {
        assert_eq!(moves_in(&scene), made + 1);
    }
}

fn accepted_callbacks(discord: &Discord) -> usize {
    discord.requests(Route::Callback).iter().filter(|it| it.status == Some(204)).count()
}

#[tokio::test]
async fn a_crowd_shares_one_connection_for_each_hundred_replies_and_files_have_their_own() {
    let (discord, _bot) = start_over(Network::NEARBY).await;
    let players = on_treadmills(&discord, 2 * CROWD).await;
    let before = discord.rest_connections().opened;
    assert!(before <= 2, "{before}");
    players[0].command("map", &[]).await.assert_private();
    assert_eq!(discord.rest_connections().opened, before + 1);

    // No response comes, so the last 20 replies cannot be waiting for a stream to end.
    discord.fail(Route::Callback, players.len(), Fault::Latency(Duration::from_secs(60)));
    run_a_lap(&players, 0).await;
    assert!((before + 2..=8).contains(&discord.rest_connections().opened));
    discord.finish().await;
}

#[tokio::test]
async fn a_server_without_http2_gets_a_connection_for_each_reply() {
    let discord = Discord::start_over(Network::NEARBY);
    discord.offer_http2(false);
    let _bot = start_watched(&discord).await;
    let players = on_treadmills(&discord, CROWD).await;
    discord.fail(Route::Callback, CROWD, SLOW);
    run_a_lap(&players, 0).await;
    assert!(discord.rest_connections().most_open > CROWD / 2);
    discord.finish().await;
}

#[tokio::test]
async fn a_reply_arrives_once_whatever_befalls_its_stream() {
    use StreamFault::{Drain, GoAwayAfter, GoAwayBefore, Refuse, Silence};

    let (discord, bot) = start_over(Network::NEARBY).await;
    let (ana, _) = on_case(&discord, "ana", "treadmill").await;
    let faults = [(Refuse, 3), (Drain, 1), (GoAwayBefore, 2), (GoAwayAfter, 1), (Silence, 1)];
    for (made, (fault, times)) in (0..).zip(faults) {
        let before = (accepted_callbacks(&discord), discord.rest_connections().opened);
        discord.fail(Route::Callback, times, Fault::Stream(fault));
        assert_eq!(moves_in(&next_lap(&ana, made).await), made + 1, "{fault:?}");
        bot.until_metric("carmen_in_flight", 0).await;
        assert_eq!(moves(&ana).await, made + 1, "{fault:?}");
        assert_eq!(accepted_callbacks(&discord), before.0 + 2, "{fault:?}");
        assert_eq!(discord.rest_connections().opened == before.1, fault == Refuse, "{fault:?}");
    }
    assert_eq!(bot.metric("carmen_unanswered_total").await, 0);
    discord.finish().await;
}

#[tokio::test]
async fn a_distant_crowd_loses_no_reply_to_refused_streams_or_a_goaway() {
    let (discord, bot) = start_over(Network::DISTANT).await;
    let players = on_treadmills(&discord, CROWD).await;
    for (made, fault) in (0..).zip([StreamFault::Drain, StreamFault::GoAwayAfter]) {
        discord.fail(Route::Callback, CROWD / 3, Fault::Stream(StreamFault::Refuse));
        discord.fail(Route::Callback, 1, Fault::Stream(fault));
        run_a_lap(&players, made).await;
        bot.until_metric("carmen_in_flight", 0).await;
    }
    assert_eq!(accepted_callbacks(&discord), 3 * CROWD);
    assert_eq!(bot.metric("carmen_unanswered_total").await, 0);
    assert!(discord.rest_connections().opened <= 8, "{:?}", discord.rest_connections());
    discord.finish().await;
}

#[tokio::test]
async fn the_bot_starts_even_if_its_first_connection_falls_silent() {
    let discord = Discord::start_over(Network::NEARBY);
    discord.fail(Route::Gateway, 1, Fault::Stream(StreamFault::Silence));
    let _bot = start_watched(&discord).await;
    assert_eq!(discord.requests(Route::Gateway).len(), 2);
    on_treadmills(&discord, 1).await;
    discord.finish().await;
}

/// A post that may have arrived is looked for before it is sent again, and any other is not.
#[tokio::test]
async fn a_post_is_in_doubt_only_if_the_server_may_have_taken_its_stream() {
    let (discord, bot) = start_over(Network::NEARBY).await;
    let faults =
        [(StreamFault::Refuse, 0), (StreamFault::GoAwayBefore, 0), (StreamFault::GoAwayAfter, 1)];
    for (guild, (fault, lookups)) in (1..).zip(faults) {
        let manager = discord.user("ana").in_guild(guild).with_manage_server();
        let channel = discord.open_channel(&manager, MAY_POST);
        discord.fail(Route::Channel, 1, Fault::Stream(fault));
        turn_on(&manager).await;
        bot.until_metric("carmen_posts_total", guild as usize).await;
        assert_eq!(discord.posts(channel).len(), 1, "{fault:?}");
        assert_eq!(discord.requests(Route::Lookup).len(), lookups, "{fault:?}");
    }
    discord.finish().await;
}

#[tokio::test]
async fn replies_go_on_when_the_server_stops_offering_http2() {
    let (discord, _bot) = start_over(Network::NEARBY).await;
    let players = on_treadmills(&discord, 1).await;
    discord.offer_http2(false);
    // The connection that first negotiated HTTP/2 is ended too.
    discord.fail(Route::Callback, 2, Fault::Stream(StreamFault::GoAwayBefore));
    for made in 0..3 {
        run_a_lap(&players, made).await;
    }
    discord.finish().await;
}

#[cfg(unix)]
#[tokio::test]
async fn connections_that_were_replaced_are_closed() {
    let discord = Discord::start_over(Network::NEARBY);
    let bot = watched(&discord).with_open_files(112).start().await;
    let players = on_treadmills(&discord, 1).await;
    for made in 0..12 {
        discord.fail(Route::Callback, 1, Fault::Stream(StreamFault::GoAwayAfter));
        run_a_lap(&players, made).await;
        bot.until_metric("carmen_in_flight", 0).await;
    }
    let count = discord.rest_connections();
    assert!(count.opened > 12 && count.most_open <= 4, "{count:?}");
    discord.finish().await;
}

#[tokio::test]
async fn an_unknown_authority_is_not_trusted_and_a_bad_file_of_them_is_named() {
    let discord = Discord::start_over(Network::NEARBY);
    let launcher = launcher(&discord);
    std::fs::write(launcher.folder().join("words.pem"), "words").unwrap();
    for (launcher, complaint) in [
        (launcher.clone().without_env("DISCORD_API_CA"), "UnknownIssuer"),
        (launcher.env("DISCORD_API_CA", "words.pem"), "DISCORD_API_CA is wrong: it must hold"),
    ] {
        launcher.spawn().until_logged(complaint).await;
    }
    assert!(discord.requests(Route::Gateway).is_empty());
}
