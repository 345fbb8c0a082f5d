//! Turns a reply into a message, using a worker's thread for its drawing or a very long text.
//!
//! The request holds no lock by now, and what it changed is stored, so its words go out even when
//! there is no worker for its picture.

use bytes::Bytes;

use super::message::OutgoingMessage;
use super::pictures::{Painter, Picture};
use crate::blocking::{BlockingPool, Lane};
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
    Box::pin(request.long_task(with_workers(pool, request, reply, page))).await
}

async fn with_workers(
    pool: &BlockingPool,
    request: &Request,
    reply: Reply,
    page: usize,
) -> Option<OutgoingMessage> {
    let (language, player) = (reply.language_for(request), request.player().map(|it| it.id));
    let painter = Painter { pool, lane: reply.map_lane, player };
    let (reply, png) = with_picture(&painter, reply, language).await;
    let is_heavy = reply.screen.text_bytes() > LIGHT_TEXT_BYTES;
    let compose = move || OutgoingMessage::new(&reply, page, png, language).ok();
    if is_heavy
        && let Ok(place) = pool.join_queue(Lane::Heavy, player)
        && let Ok(worker) = place.wait().await
    {
        return worker.run(compose).await.ok()?;
    }
    compose()
}

/// Adds the names that the picture can only number, or an apology if there is no picture.
async fn with_picture(
    painter: &Painter<'_>,
    mut reply: Reply,
    language: Language,
) -> (Reply, Option<Bytes>) {
    let Some(drawing) = &reply.screen.drawing else { return (reply, None) };
    let Some(Picture { png, footnotes }) = painter.picture(drawing, language).await else {
        let apology = match drawing.is_map() {
            true => say!(language, "failure-map"),
            false => say!(language, "picture-failed"),
        };
        reply.screen = reply.screen.say(apology);
        return (reply, None);
    };
    match reply.source {
        _ if footnotes.is_empty() => {}
        Some(_) => reply.screen = reply.screen.say(Text::lines(footnotes)),
        // This reply has no pages to turn.
        None => reply = reply.with_document("names.txt", footnotes.join("\n")),
    }
    (reply, Some(png))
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

    #[tokio::test]
    async fn each_drawing_is_attached_described_and_shown_in_the_embed() {
        let (pool, request) = (BlockingPool::default(), Request::by_bot(Moment(0)));
        for (drawing, name, opening) in [
            (Drawing::from(Journey::default()), "map.png", "A map of her route"),
            (LineUp::default().into(), "line-up.png", "Portraits of"),
            (Passport::default().into(), "passport.png", "The passport of"),
        ] {
            let reply = Reply::page(Screen::titled("Look").drawing(drawing));
            let message = message(&pool, &request, reply, 0).await.unwrap();
            let body = serde_json::to_value(message.body(true)).unwrap();
            assert_eq!(body["embeds"][0]["image"]["url"], format!("attachment://{name}"));
            assert_eq!(body["attachments"][0]["filename"], name);
            assert!(body["attachments"][0]["description"].as_str().unwrap().starts_with(opening));
            assert!(message.files[0].bytes.starts_with(b"\x89PNG"));
        }
    }
}
