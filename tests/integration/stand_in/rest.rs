//! The REST API: authorisation, scripted faults, and the record of what was refused.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{self, DefaultBodyLimit};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};

use super::body::{Body, MAX_REQUEST_BYTES};
use super::call::Call;
use super::faults::{Fault, Request};
use super::payloads;
use super::refusal::Refusal;
use super::validation::Rigour;
use super::world::{State, World, is_bot_token};

pub(super) fn router(world: Arc<World>) -> Router {
    let limit = DefaultBodyLimit::max(MAX_REQUEST_BYTES);
    Router::new().fallback(handle).layer(limit).with_state(world)
}

async fn handle(world: extract::State<Arc<World>>, request: extract::Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let call = Call::parse(method.as_str(), uri.path());
    let query = uri.query().unwrap_or_default();
    let authorised = request.headers().get(header::AUTHORIZATION).is_some_and(|value| {
        value.to_str().ok().and_then(|value| value.strip_prefix("Bot ")).is_some_and(is_bot_token)
    });
    let user_agent = request.headers().get(header::USER_AGENT).cloned();
    let body = Body::read(request).await;
    let (response, fault) = world.change(|state| {
        let fault = state.script.next(call.route());
        let response = with_fault(state, call, fault, |state| {
            if call.needs_bot_token() && !authorised {
                return refuse(&Refusal::new(401, 0, "401: Unauthorized"));
            }
            let body = body.as_ref().map_err(Refusal::clone);
            let sent = body.as_ref().map_or(&Value::Null, |body| &body.json);
            body.and_then(|body| perform(&world, state, call, query, body)).unwrap_or_else(
                |refusal| {
                    let request = format!("{method} {} {sent}", uri.path());
                    state.record(call.interaction(), &refusal, &request);
                    refuse(&refusal)
                },
            )
        });
        log(state, call, user_agent, response.as_ref());
        (response, fault)
    });
    if let Some(Fault::Latency(latency)) = fault {
        tokio::time::sleep(latency).await;
    }
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

fn log(
    state: &mut State,
    call: Call<'_>,
    user_agent: Option<HeaderValue>,
    response: Option<&Response>,
) {
    let interaction = call.interaction();
    if !state.lean {
        let status = response.map(|response| response.status().as_u16());
        state.requests.push(Request {
            route: call.route(),
            at: Instant::now(),
            interaction,
            user_agent: user_agent.map(|it| it.to_str().unwrap().to_owned()).unwrap_or_default(),
            status,
        });
    } else if let Some(id) = interaction
        && state.exchanges.get(&id).is_some_and(|exchange| exchange.has_reply())
    {
        state.exchanges.remove(&id);
    }
}

/// The response to give, or `None` to hang.
fn with_fault(
    state: &mut State,
    call: Call<'_>,
    fault: Option<Fault>,
    respond: impl FnOnce(&mut State) -> Response,
) -> Option<Response> {
    let Some(fault) = fault else { return Some(respond(state)) };
    if let Some(exchange) = call.interaction().and_then(|id| state.exchanges.get_mut(&id)) {
        exchange.excused = true;
    }
    let outage = |status| (StatusCode::from_u16(status).unwrap(), "upstream error").into_response();
    match fault {
        Fault::RateLimit(wait) => Some(rate_limited(wait, false)),
        Fault::GlobalRateLimit(wait) => Some(rate_limited(wait, true)),
        Fault::InvalidField(path) => Some(refuse(&Refusal::invalid_field(path, "Scripted"))),
        Fault::Latency(_) => Some(respond(state)),
        Fault::Status(status) => Some(outage(status)),
        Fault::Error { status, code } => Some(refuse(&Refusal::new(status, code, "Scripted"))),
        Fault::Stream(fault) => {
            // Its connection may have carried any other reply too.
            for exchange in state.exchanges.values_mut() {
                exchange.excused |= fault.cuts_the_connection();
            }
            let response = if fault.takes_effect() { respond(state) } else { outage(502) };
            Some((Extension(fault), response).into_response())
        }
        Fault::Hang => None,
        Fault::LoseResponse => {
            respond(state);
            Some(outage(502))
        }
    }
}

fn perform(
    world: &World,
    state: &mut State,
    call: Call<'_>,
    query: &str,
    body: &Body,
) -> Result<Response, Refusal> {
    let rigour = if state.lean { Rigour::OwnRules } else { Rigour::SecondOpinion };
    let json = match call {
        Call::Gateway => json!({"url": world.gateway_url}),
        Call::GatewayBot => {
            let shards = state.gateway.recommended_shards.max(1);
            payloads::gateway_bot(&world.gateway_url, shards, state.gateway.starts_spent)
        }
        Call::Application => payloads::application(&state.application),
        Call::User => payloads::bot_user(),
        Call::ListCommands => state.commands.clone().unwrap_or_default().into(),
        Call::Register => state.register(&body.json)?,
        Call::Callback(id) => {
            let exchange = state.awaiting_callback(id)?;
            exchange.callback(body, rigour)?;
            let original = exchange.original.clone();
            state.show_in_channel(original);
            if matches!(body.json["type"].as_u64(), Some(4 | 7)) {
                state.forbid_pings(&body.json["data"]);
            }
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        Call::FollowUp(id) => {
            let message = state.webhook(id)?.follow_up(body, rigour)?;
            state.forbid_pings(&body.json);
            payloads::message(&message, &world.api_url)
        }
        Call::Edit(id, message) => {
            let message = state.webhook(id)?.edit(message, body, rigour)?;
            state.forbid_pings(&body.json);
            payloads::message(&message, &world.api_url)
        }
        Call::Delete(id, message) => {
            state.webhook(id)?.delete(message)?;
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        Call::Download(id) => {
            let hosted = state.uploads.get_mut(id).ok_or_else(not_found)?;
            return Ok(hosted.download().into_response());
        }
        Call::Post(channel) => {
            state.forbid_pings(&body.json);
            payloads::message(&*state.channel(channel)?.post(body, rigour)?, &world.api_url)
        }
        Call::EditPost(channel, message) => {
            state.forbid_pings(&body.json);
            payloads::message(
                &*state.channel(channel)?.edit(message, body, rigour)?,
                &world.api_url,
            )
        }
        Call::History(channel) => {
            let messages = state.channel(channel)?.messages_after(query);
            messages.iter().map(|message| payloads::message(message, &world.api_url)).collect()
        }
        Call::OpenDirectChannel => {
            json!({"id": state.open_direct_channel(body)?.to_string(), "type": 1})
        }
        Call::Unknown => return Err(not_found()),
    };
    Ok(Json(json).into_response())
}

fn not_found() -> Refusal {
    Refusal::new(404, 0, "404: Not Found")
}

fn refuse(refusal: &Refusal) -> Response {
    (StatusCode::from_u16(refusal.status).unwrap(), Json(refusal.body())).into_response()
}

fn rate_limited(wait: Duration, is_global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let headers = [
        ("retry-after", seconds.ceil().to_string()),
        ("x-ratelimit-limit", "5".to_owned()),
        ("x-ratelimit-remaining", "0".to_owned()),
        ("x-ratelimit-reset-after", seconds.to_string()),
        ("x-ratelimit-scope", if is_global { "global" } else { "user" }.to_owned()),
    ];
    let body = json!({"message": "Rate limited", "retry_after": seconds, "global": is_global});
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
