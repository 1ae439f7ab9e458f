//! What a chat bot does: catches up on a group's history, judges a new post, and ranks the players.
//!
//! `cargo run --example bot -- SITE EXPORT [AUTHOR TEXT]`, where `SITE` is a folder or a URL. It prints the
//! JSON of `guesswork verify`, and then that of `verify --leaderboard`.

use guesswork::chrono::Utc;
use guesswork::inbox::Inbox;
use guesswork::report::{Leaderboard, Standing, Verifier};
use guesswork::share::{Author, Message};
use guesswork::words::Catalog;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let (site, export, post) = match &args[..] {
        [site, export] => (site, export, None),
        [site, export, author, text] => {
            (site, export, Some(Message::new(text).with_author(Author::new(author)).with_time(Utc::now())))
        }
        _ => return Err("usage: bot SITE EXPORT [AUTHOR TEXT]".into()),
    };
    println!("{}", reply(site, export, post)?.join("\n"));
    Ok(())
}

pub(crate) fn reply(site: &str, export: &str, post: Option<Message>) -> guesswork::Result<Vec<String>> {
    let catalog = Catalog::open(site)?;
    let history = Inbox::new().open(export)?;
    history.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));

    let (verifier, mut leaderboard) = (Verifier::new(&catalog), Leaderboard::new(&catalog));
    let mut lines = Vec::new();
    for message in history.messages.iter().chain(&post) {
        for judged in verifier.verify_message(message)? {
            leaderboard.add(&judged);
            lines.push(judged.to_json());
        }
    }
    lines.extend(leaderboard.standings().iter().map(Standing::to_json));
    Ok(lines)
}
