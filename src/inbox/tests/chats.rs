use super::*;

#[test]
fn telegram_messages_have_every_shape() {
    check(
        TELEGRAM,
        &[
            "2 Mira Holt#user42 2025-03-14T09:05:00Z: Wordle 7 1/6\n🟩🟩🟩🟩🟩 example.org",
            "3 43#43 2025-03-14T10:06:00: old",
            "4 Ode#user44 2025-03-14T10:07:00 forwarded: ",
        ],
    );
}

#[test]
fn a_whole_telegram_account_nests_its_chats() {
    let contacts = vec![r#"{"first_name": "messages", "phone": ["1"]}"#; 3000].join(",");
    let account = format!(
        r#"{{"about": "", "contacts": {{"list": [{contacts}]}}, "chats": {{"list": [{TELEGRAM}, {TELEGRAM}]}}}}"#
    );
    let messages = read(account);
    assert_eq!((&messages[..3], messages.len()), (&read(TELEGRAM)[..], 6));
}

#[test]
fn discord_bots_and_forwarded_messages_are_skipped() {
    let expected =
        ["1 Mira#42 2025-03-14T09:05:00Z: Wordle 7 1/6\n🟩", "3 ode#43 2025-03-14T09:07:00Z: look"];
    check(DISCORD, &expected);
    check(DISCORD.replace('\n', ""), &expected);
}

#[test]
fn discord_csv_fields_hold_newlines_and_quotes() {
    check(
        DISCORD_CSV,
        &[
            "1 mira#42 2025-03-14T09:05:00Z: a \"good\" one,\nWordle 7 1/6",
            "2 ode#43 2025-03-14T09:06:00Z: hi",
        ],
    );
}

const SLACK_READ: [&str; 6] = [
    "1 Mira Holt#U01 2025-03-14T09:05:00Z: > a link &lt;",
    "2 Odie#U02 2025-03-14T09:06:00Z: b",
    "3 kit#U03 2025-03-14T09:07:00Z: c",
    "4 U04#U04 2025-03-14T09:08:00Z: d",
    "5 2025-03-14T09:09:00Z: e",
    "1 Odie#U02 2025-03-15T09:05:00Z: f",
];

fn slack_export(users_file: &str) -> [(&str, &str); 6] {
    [
        (
            "random/2025-03-15.json",
            r#"[{"type": "message", "user": "U02", "ts": "1742029500.1", "text": "f"}]"#,
        ),
        ("games/2025-03-14.json", SLACK_DAY),
        ("games/canvas.json", "{\"id\": 1}"),
        ("channels.json", r#"[{"id": "C01", "name": "games"}]"#),
        ("integration_logs.json", r#"[{"user_id": "U01"}]"#),
        (users_file, SLACK_USERS),
    ]
}

#[test]
fn a_slack_zip_is_read_by_channel_and_day() {
    for users_file in ["users.json", "org_users.json"] {
        check(zip(&slack_export(users_file)), &SLACK_READ);
    }
}

#[test]
fn a_slack_folder_is_read_whole_or_in_part() {
    let root = tempfile::tempdir().unwrap();
    for (name, content) in slack_export("users.json") {
        let file = root.path().join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, content).unwrap();
    }
    for (part, count) in
        [("", 6), ("games", 5), ("games/2025-03-14.json", 5), ("users.json", 0), ("channels.json", 0)]
    {
        let items = items(Source::Path(root.path().join(part)), None);
        assert_eq!(
            items.iter().map(|(_, item)| describe(item)).collect::<Vec<_>>(),
            SLACK_READ[..count],
            "{part}"
        );
        assert!(items.iter().take(5).all(|(file, _)| file.ends_with("2025-03-14.json")));
    }
}

#[test]
fn exports_side_by_side_are_all_read() {
    let archive = zip(&[
        ("a/_chat.txt", WHATSAPP),
        ("b/result.json", TELEGRAM),
        ("b/users.json", "[]"),
        ("c.csv", DISCORD_CSV),
    ]);
    assert_eq!(read(archive), [read(WHATSAPP), read(TELEGRAM), read(DISCORD_CSV)].concat());
}

#[test]
fn every_way_of_saving_gives_the_same_messages() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for file in [
        WHATSAPP,
        TELEGRAM,
        DISCORD,
        DISCORD_CSV,
        SLACK_DAY,
        "{\"text\": \"é\"}\n",
        "Wordle 7 1/6\n🟩🟩🟩🟩🟩",
    ] {
        let saved: [Vec<u8>; 5] = [
            format!("\u{feff}{file}").into(),
            file.replace('\n', "\r\n").into(),
            utf16(&format!("\u{feff}{file}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{file}"), u16::to_be_bytes),
            utf16(file, u16::to_le_bytes),
        ];
        for bytes in saved {
            assert_eq!(read(bytes).iter().map(|item| item.replace('\r', "")).collect::<Vec<_>>(), read(file));
        }
    }
}
