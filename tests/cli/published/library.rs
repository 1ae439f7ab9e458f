//! The library as a chat bot uses it.

#[path = "../../../examples/bot.rs"]
#[expect(dead_code, reason = "its `main` only reads the arguments")]
mod bot;

use guesswork::ErrorKind;
use guesswork::share::{Author, Message};

use super::*;

#[test]
fn the_example_prints_the_commands_json_from_any_form_of_the_site() {
    let club = Club::new();
    let forged = club.share.replace("■■■·■", "·■■■■");
    club.site.write(
        "chat.txt",
        format!("14/01/2027, 09:05 - Mira: {}14/01/2027, 09:06 - Ode: {forged}", club.share),
    );
    let [chat, sources, built] =
        ["chat.txt", ".", "public"].map(|path| club.site.path(path).display().to_string());
    let printed = |flags: &[&str]| {
        club.site.run(&[&["verify", &chat, "--format=json"], flags].concat()).exits(1).stdout
    };
    let expected = printed(&[]) + &printed(&["--leaderboard"]);

    let host = club.host(&[]);
    for site in [&sources, &built, &host.url("/game/")] {
        assert_eq!(bot::reply(site, &chat, None).unwrap().join("\n"), expected.trim_end());
    }

    let post = Message::new(&club.share)
        .with_author(Author::new("Kit"))
        .with_time(crate::support::NOW.parse().unwrap());
    let reply = bot::reply(&built, &chat, Some(post)).unwrap();
    assert!(reply[2].contains(r#""author":"Kit","time":"2027-01-15T12:00:00Z""#), "{reply:?}");
    assert!(reply[3].contains(r#""rank":1,"player":"Kit""#), "{reply:?}");

    let kind = |site: &str, chat: &str| bot::reply(site, chat, None).unwrap_err().kind();
    assert_eq!(kind(&host.url("/other/"), &chat), ErrorKind::NoSite);
    assert_eq!(kind(&built, "no such chat"), ErrorKind::Io(std::io::ErrorKind::NotFound));
}
