//! A bare serenity bot: one fixed message for every interaction, and nothing stored.

use serenity::all::{
    Builder as _, ClientBuilder, Context, CreateActionRow, CreateAllowedMentions, CreateButton,
    CreateEmbed, CreateInteractionResponse, CreateInteractionResponseMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EventHandler, GatewayIntents, HttpBuilder,
    Interaction,
};
use tokio::runtime::Builder;

use crate::stand_in::{Bot, Discord};

/// Set to a [`Shape`], as JSON, to make this program the baseline.
pub const SHAPE: &str = "BASELINE_SHAPE";
pub const BUTTON: &str = "Button 0";

/// How large a message is. A click's event carries its message, and serenity spends more on each
/// control in it than on each byte.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Shape {
    pub bytes: usize,
    pub buttons: usize,
    pub options: usize,
}

struct Fixed(CreateInteractionResponseMessage);

#[serenity::async_trait]
impl EventHandler for Fixed {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let response = match interaction {
            Interaction::Command(_) => CreateInteractionResponse::Message(self.0.clone()),
            _ => CreateInteractionResponse::UpdateMessage(self.0.clone()),
        };
        response.execute(&context, (interaction.id(), interaction.token())).await.unwrap();
    }
}

/// Like a scene: an embed with three fields, a menu and buttons.
fn message(shape: Shape, padding: usize) -> CreateInteractionResponseMessage {
    let fields = (0..3).map(|n| (format!("Field {n}"), "Value", true));
    let option = |n: usize| CreateSelectMenuOption::new(format!("Option {n}"), n.to_string());
    let options = (0..shape.options).map(option).collect();
    let menu = CreateSelectMenu::new("menu", CreateSelectMenuKind::String { options });
    let button = |n| CreateButton::new(format!("button:{n}")).label(format!("Button {n}"));
    let buttons: Vec<_> = (0..shape.buttons).map(button).collect();
    let rows = buttons.chunks(5).map(|row| CreateActionRow::Buttons(row.to_vec()));
    CreateInteractionResponseMessage::new()
        .embed(CreateEmbed::new().title("Title").description("x".repeat(padding)).fields(fields))
        .components(rows.chain([CreateActionRow::SelectMenu(menu)]).collect())
        .allowed_mentions(CreateAllowedMentions::new())
}

/// Starts the baseline on `discord`, with the commands that carmen registered on `like`.
pub async fn start(discord: &Discord, like: &Discord, shape: Shape) -> Bot {
    discord.register(&like.commands());
    let launcher = discord.launcher().program(std::env::current_exe().unwrap());
    launcher.env(SHAPE, serde_json::to_string(&shape).unwrap()).start().await
}

/// The runtime is carmen's, which leaves one core free.
pub fn run(shape: Shape) {
    let workers = (std::thread::available_parallelism().unwrap().get() - 1).max(1);
    let runtime = Builder::new_multi_thread().worker_threads(workers).enable_all().build();
    runtime.unwrap().block_on(serve(shape));
}

async fn serve(shape: Shape) {
    let variable = |name| std::env::var(name).unwrap();
    let mut client = reqwest::Client::builder().no_proxy();
    if let Ok(file) = std::env::var("DISCORD_API_CA") {
        let authority = reqwest::Certificate::from_pem(&std::fs::read(file).unwrap());
        client = client.add_root_certificate(authority.unwrap());
    }
    let http = HttpBuilder::new(variable("DISCORD_TOKEN"))
        .client(client.build().unwrap())
        .proxy(variable("DISCORD_API_URL"))
        .ratelimiter_disabled(true)
        .build();
    let bare = serde_json::to_value(message(shape, 0)).unwrap();
    let bare = bare["embeds"].to_string().len() + bare["components"].to_string().len();
    let handler = Fixed(message(shape, shape.bytes.saturating_sub(bare).max(1)));
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .event_handler(handler)
        .await
        .unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client.start().await.unwrap();
}
