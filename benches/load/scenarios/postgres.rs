//! Two processes on one PostgreSQL server, whose URL is in `CARMEN_TEST_POSTGRES`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::measure::{self, CpuMeter, IN_FLIGHT, cost, typical};
use super::players::{Crowd, MIXED, Role, Simulated};
use crate::stand_in::{Bot, Discord};

const ROUNDS: usize = 7;
const TURNS_A_ROUND: usize = 30;
const COUNTED_TURNS: usize = 20;

pub async fn measure() {
    let Ok(server) = std::env::var("CARMEN_TEST_POSTGRES") else {
        return println!("PostgreSQL: skipped. Run the benchmark under scripts/with_postgres.sh.");
    };
    println!("PostgreSQL: two processes, {IN_FLIGHT} in flight, the median of {ROUNDS} rounds");
    throughput(&new_database(&server)).await;
    round_trips(new_database(&server)).await;
}

/// The client is a blocking one, which must not run on the runtime.
fn new_database(server: &str) -> Url {
    let name = format!("load_{}", getrandom::u64().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut client = postgres::Client::connect(server, postgres::NoTls).unwrap();
            client.batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
        });
    });
    let mut url = Url::parse(server).unwrap();
    url.set_path(&name);
    url
}

async fn two_processes(discord: &Discord, database: &Url) -> [Bot; 2] {
    let launcher = measure::launcher(discord).env("DATABASE_URL", database.as_str());
    let [even, odd] = ["0-0/2", "1-1/2"].map(|share| launcher.clone().args(["--shards", share]));
    [even.start().await, odd.start().await]
}

/// Half of them are served by each process.
async fn warmed_up(discord: &Discord, roles: &[Role]) -> Crowd {
    let players = roles.iter().cycle().zip(0..IN_FLIGHT as u64).map(|(&role, n)| {
        Simulated::new(discord.user(&format!("{role:?}{n}")).in_guild(1 + n % 2), role)
    });
    let mut crowd: Crowd = players.collect();
    crowd.play(IN_FLIGHT, 10).await;
    crowd
}

async fn moves([even, odd]: &[Bot; 2]) -> f64 {
    (even.metric("carmen_moves_total").await + odd.metric("carmen_moves_total").await) as f64
}

async fn throughput(database: &Url) {
    let discord = Discord::start().lean();
    let bots = two_processes(&discord, database).await;
    let mut crowd = warmed_up(&discord, &MIXED).await;
    let (before, mut rounds) = (moves(&bots).await, Vec::new());
    for _ in 0..ROUNDS {
        let other = CpuMeter::start(&bots[1]);
        let mut round = cost(&bots[0], crowd.play(IN_FLIGHT, TURNS_A_ROUND)).await;
        round.cpu += other.spent() / (IN_FLIGHT * TURNS_A_ROUND) as u32;
        rounds.push(round);
    }
    let share = (moves(&bots).await - before) / (ROUNDS * IN_FLIGHT * TURNS_A_ROUND) as f64;
    let round = typical(&rounds);
    println!("  both processes  {round}");
    println!("  {:.0} moves a second", round.a_second * share);
}

/// This is measured apart, because counting takes a relay that slows the bots.
async fn round_trips(mut database: Url) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let server = database.socket_addrs(|| Some(5432)).unwrap();
    database.set_ip_host([127, 0, 0, 1].into()).unwrap();
    database.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    let trips = Arc::new(AtomicUsize::new(0));
    let relaying = tokio::spawn({
        let trips = Arc::clone(&trips);
        async move {
            while let Ok((bot, _)) = listener.accept().await {
                let server = TcpStream::connect(&server[..]).await.unwrap();
                tokio::spawn(relay(bot, server, Arc::clone(&trips)));
            }
        }
    });
    let discord = Discord::start().lean();
    let _bots = two_processes(&discord, &database).await;
    for (kind, roles) in [("slash command", &MIXED[..1]), ("click", &MIXED[1..])] {
        let mut crowd = warmed_up(&discord, roles).await;
        trips.store(0, Ordering::Relaxed);
        let count = crowd.play(IN_FLIGHT, COUNTED_TURNS).await.len();
        let each = trips.load(Ordering::Relaxed) as f64 / count as f64;
        println!("  {each:.1} round trips a {kind}");
    }
    relaying.abort();
}

/// A round trip is counted whenever the server speaks after the bot has.
async fn relay(
    mut bot: TcpStream,
    mut server: TcpStream,
    trips: Arc<AtomicUsize>,
) -> std::io::Result<()> {
    bot.set_nodelay(true).and(server.set_nodelay(true))?;
    let (mut question, mut answer, mut is_asked) = (Vec::new(), Vec::new(), false);
    loop {
        let (read, bytes, to) = tokio::select! {
            read = bot.read_buf(&mut question) => {
                is_asked = true;
                (read?, &mut question, &mut server)
            }
            read = server.read_buf(&mut answer) => {
                trips.fetch_add(std::mem::take(&mut is_asked).into(), Ordering::Relaxed);
                (read?, &mut answer, &mut bot)
            }
        };
        if read == 0 {
            return Ok(());
        }
        to.write_all(bytes).await?;
        bytes.clear();
    }
}
