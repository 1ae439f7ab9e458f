use super::*;

#[test]
fn a_whatsapp_zip_is_read_without_its_attachments() {
    let files = [
        ("photo.jpg", "\0"),
        ("list.json", "{\"a\": 1}"),
        ("__MACOSX/._chat.txt", "\0"),
        ("_chat.txt", WHATSAPP),
    ];
    assert_eq!(read(zip(&files)), read(WHATSAPP));
    assert_eq!(read(zip(&[("./WhatsApp Chat with Games.txt", WHATSAPP)])), read(WHATSAPP));
}

#[test]
fn attachments_are_no_chats_and_are_named() {
    let android = format!("{WHATSAPP}3/14/25, 12:11 PM - Ode: our scores.txt (Datei angehängt)\n");
    for (chat, content, attachment) in [
        ("a/WhatsApp Chat mit Games.txt", &*android, "a/our scores.txt"),
        ("Chat de WhatsApp con Games.txt", WHATSAPP, "scores.csv"),
        ("chat.txt", WHATSAPP, "DOC-20250314-WA0001.txt"),
        ("a/_chat.txt", WHATSAPP, "a/00000012-scores.txt"),
        ("result.json", TELEGRAM, "files/scores.txt"),
        ("a/result.json", TELEGRAM, "a/chats/chat_01/files/scores.txt"),
        ("games.json", DISCORD, "games.json_Files/scores-1A2B.txt"),
        ("inbox/a/message_1.json", TELEGRAM, "inbox/a/files/scores.txt"),
        ("your_facebook_activity/messages/inbox/a/message_1.json", TELEGRAM, "ads/scores.json"),
        ("7/message.json", TELEGRAM, "7/likes/everyone.json"),
    ] {
        let items = items_with_info(stream(zip(&[(attachment, GRID), (chat, content)])), &Options::default());
        let info = format!("Info line: skipped 1 attachment: {attachment}");
        assert_eq!(
            Vec::from_iter(items.iter().map(|(_, item)| describe(item))),
            [read(content), vec![info]].concat()
        );
    }
    let slack = [
        ("users.json", "[]"),
        ("media/2025-03-14.json", SLACK_DAY),
        ("media/a.txt", GRID),
        ("__uploads/F1/b.txt", GRID),
    ];
    assert_eq!(read(zip(&slack)), read(SLACK_DAY));
}

#[test]
fn other_files_beside_a_chat_are_read() {
    let files = [("a/WhatsApp Chat.txt", WHATSAPP), ("a/form.csv", DISCORD_CSV)];
    assert_eq!(read(zip(&files)), [read(WHATSAPP), read(DISCORD_CSV)].concat());
    assert_eq!(read(zip(&[("files/a.txt", WHATSAPP)])), read(WHATSAPP));
}
