//! Exports in text, other than WhatsApp's, and what has no export's form.

use super::*;

const IMESSAGE: &str = "\
Mar 14, 2025  9:05:00 AM (Read by you after 1 hour, 49 seconds)
Mira Holt
§
Tapbacks:
Loved by Me
    Mar 14, 2025  9:06:00 PM
    Me
    Wordle 7 2/6

Mar 14, 2025  9:05:30 AM Ode renamed the conversation to Games

Mar 14, 2025  9:06:00 PM
Me
Wordle 7 2/6
This message responded to an earlier message.

Mar 15, 2025 12:01:00 AM
+447700900123
Wordle 8 3/6
Reactions:
Liked by Me
";

const DISCORD_TEXT: &str = "\
==============================================================
Guild: Club
Channel: Text / games
==============================================================

[14.03.2025 09:05] mira (pinned)
§

{Reactions}
🎉 (2)

[14.03.2025 09:06] ode
look

{Forwarded Message}
§
Originally sent: 14.03.2025 09:05

[14.03.2025 09:07] kit#0042
Wordle 7 2/6

==============================================================
Exported 3 message(s)
==============================================================
";

const SMS: &str = "<?xml version='1.0'?>\n<smses count=\"1\">\n<sms address=\"+1\" body=\"Wordle 7 1/6&#10;&#10;\
    &#55357;&#57321;&#55357;&#57321;&#55357;&#57321;&#55357;&#57321;&#55357;&#57321;\" />\n</smses>";

pub(super) fn samples() -> [String; 4] {
    let whatsapp =
        "[14/3/2568 BE, 9:05:00] Work: Jo: §\n[١٤/٣/٢٠٢٥، ٩:٠٥:٠٠ م] Work: Al:§\n[14/3, 9:05] Kit: §";
    [IMESSAGE, DISCORD_TEXT, SMS, whatsapp].map(|text| text.replace('§', GRID))
}

#[test]
fn imessage_is_read_without_its_notes_and_each_reply_once() {
    check(
        IMESSAGE,
        &[
            "1 Mira Holt 2025-03-14T09:05:00: §",
            "2 Me 2025-03-14T21:06:00:     Wordle 7 2/6",
            "3 +447700900123 2025-03-15T00:01:00: Wordle 8 3/6",
        ],
    );
    assert_eq!(credits(&IMESSAGE.replace('\n', "\r\n")), credits(IMESSAGE));
}

#[test]
fn discords_text_is_read_without_what_its_authors_did_not_write() {
    let expected = [
        "1 mira 2025-03-14T09:05:00: §",
        "2 ode 2025-03-14T09:06:00: look",
        "3 kit#0042 2025-03-14T09:07:00: Wordle 7 2/6",
    ];
    check(DISCORD_TEXT, &expected);
    check(&DISCORD_TEXT[DISCORD_TEXT.find('[').unwrap()..], &expected);
    check_credits(
        "[3/14/2025 9:05 AM] mira\nlook\n\n[3/14/25, 7:30:00 AM] Wren: §\n\n[3/14/2025 9:06 AM] ode\n§",
        &["passed on", "ode"],
    );
}

#[test]
fn where_authors_are_not_read_the_export_to_use_is_named() {
    for copied in [
        "Mira:\n\t§\n\nOde:\n\t§",
        "Mira: §\nOde: §",
        "mira — Today at 9:05 AM\n§\node — Today at 9:06 AM\n§",
        "Mira, [14.03.2025 09:05]\n§\n\nOde, [14.03.2025 09:06]\nphew\n§",
        "Mira\n  9:05 AM\n§\nOde\n  9:06 AM\n§",
    ] {
        check_credits(copied, &["nobody", "nobody", "!use the chat's own export"]);
    }
    check_credits("Mine:\n§\n\n§", &["nobody", "nobody"]);
    let page = "<!DOCTYPE html>\n<div class=\"from_name\">\nMira\n</div>\n<div class=\"text\">\n§\n</div>";
    check_credits(page, &["nobody", "!result.json"]);
    assert_eq!(read(zip(&[("messages.html", page)]))[1..], read(page)[1..]);
    check_credits(SMS, &["nobody", "!SMS backup"]);
    assert_eq!(Scanner::default().find(SMS).next().unwrap().rows.len(), 1);
}
