//! The serenity event handler: it admits each interaction, and sees that it is answered once.

use std::sync::Arc;

use serenity::all::{Context, EventHandler, Interaction, Ready};
use serenity::async_trait;
use tokio::time::Instant;

use super::admission::Admission;
use super::answer::Answerer;
use super::delivery::Delivery;
use super::incoming::Incoming;
use super::limits;
use super::pending_edits::PendingEdits;
use super::registration::Registration;
use super::responder::Responder;
use super::rest::{Rest, RestError};
use crate::app::App;
use crate::metrics::{self, Count};

pub(super) struct InteractionHandler {
    pub app: Arc<App>,
    pub rest: Rest,
    pub admission: Admission,
    pub delivery: Arc<Delivery>,
    edits: PendingEdits,
    pub registration: Registration,
}

#[async_trait]
impl EventHandler for InteractionHandler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, name = ready.user.name, "connected to Discord");
        self.registration.ensure(&self.rest, &self.app, ready.application.id.get()).await;
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let received = Instant::now();
        let Some(Incoming { request, source, content }) = Incoming::read(&self.app, &interaction)
        else {
            return;
        };
        if !self.admission.is_new(request.id) {
            return metrics::count(Count::Redeliveries);
        }
        // No move is made that could not be answered.
        let can_answer = self.rest.replies_paused_for(received) < limits::FIRST_RESPONSE;
        let player = request.player().filter(|_| can_answer);
        let admitted = player.and_then(|player| self.admission.admit(player.id, received));
        let Some((admittance, place)) = admitted else {
            return self.delivery.unanswered(received);
        };
        let responder = Responder {
            rest: &self.rest,
            place: &place,
            edits: &self.edits,
            application: interaction.application_id().get(),
            interaction: request.id.0,
            token: interaction.token(),
            source,
            source_message: source_message(&interaction),
            received,
        };
        let answerer =
            Answerer { app: &self.app, rest: &self.rest, application: responder.application };
        if let Err(error) = answerer.answer(responder, admittance, &request, content).await {
            self.admission.forget(request.id);
            self.delivery.unanswered(Instant::now());
            tracing::warn!(interaction = request.id.0, %error, "a reply was not delivered");
        } else {
            self.delivery.answered();
        }
        metrics::answered(received.elapsed());
    }
}

impl InteractionHandler {
    pub fn new(app: Arc<App>, rest: Rest, admission: Admission) -> Self {
        Self {
            app,
            rest,
            admission,
            delivery: Arc::default(),
            edits: PendingEdits::default(),
            registration: Registration::default(),
        }
    }

    /// What keeps a connected bot from serving, a line each.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let pause = Some(self.rest.replies_paused_for(Instant::now()));
        let pause = pause.filter(|pause| *pause >= limits::FIRST_RESPONSE);
        self.registration
            .fault()
            .into_iter()
            .chain(pause.map(|it| RestError::Paused(it).to_string()))
            .chain(self.delivery.faults(Instant::now()))
    }
}

fn source_message(interaction: &Interaction) -> Option<u64> {
    match interaction {
        Interaction::Component(click) => Some(click.message.id.get()),
        Interaction::Modal(form) => form.message.as_ref().map(|message| message.id.get()),
        _ => None,
    }
}
