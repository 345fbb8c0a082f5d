//! Steady play over TLS, far from the server, and the connections that it takes.

use super::baseline;
use super::measure::{self, cost, cpu_ratio, typical};
use super::players::{Crowd, MIXED, Role};
use crate::stand_in::{Discord, Network};

const A_SECOND: u32 = 500;
/// Each takes one turn a round.
const PLAYERS: usize = 1000;
const WARM_UP_ROUNDS: usize = 3;
const ROUNDS: usize = 7;

pub async fn measure() {
    let round_trip = Network::DISTANT.round_trip;
    println!("Network: {A_SECOND} replies a second over TLS, with a round trip of {round_trip:?}");
    let discords = [(); 3].map(|()| Discord::start_over(Network::DISTANT).lean());
    let [with_http2, without, bare] = &discords;
    without.offer_http2(false);
    let mut entrants = Vec::new();
    for (name, discord) in [("HTTP/2", with_http2), ("HTTP/1.1", without)] {
        let bot = measure::launcher(discord).start().await;
        entrants.push((name, bot, Crowd::new(discord, &MIXED, PLAYERS), Vec::new()));
    }
    for (_, _, crowd, _) in &mut entrants {
        for _ in 0..WARM_UP_ROUNDS {
            crowd.play_at_rate(A_SECOND).await;
        }
    }
    let bot = baseline::start(bare, with_http2, entrants[0].2.shape_of_scenes()).await;
    let mut crowd = Crowd::new(bare, &MIXED.map(Role::lookalike), PLAYERS);
    crowd.play_at_rate(A_SECOND).await;
    entrants.push(("baseline", bot, crowd, Vec::new()));
    for _ in 0..ROUNDS {
        for (_, bot, crowd, rounds) in &mut entrants {
            rounds.push(cost(bot, crowd.play_at_rate(A_SECOND)).await);
        }
    }
    for ((name, _, _, rounds), discord) in entrants.iter().zip(&discords) {
        let count = discord.rest_connections();
        println!("  {name:<9} {}", typical(rounds));
        println!("  {:<9} {} connections opened, {} at once", "", count.opened, count.most_open);
    }
    println!("  CPU ratio with HTTP/2 {}", cpu_ratio(&entrants[0].3, &entrants[2].3));
}
