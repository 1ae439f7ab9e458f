use super::*;

#[test]
fn whatsapp_lines_without_a_header_continue_the_message() {
    check(
        WHATSAPP,
        &[
            "1 2025-03-01T09:00:00: ",
            "2 Mira Holt 2025-03-02T09:05:00: Wordle 7 1/6\n\n🟩🟩🟩🟩🟩",
            "3 +44 7700 900123 2025-03-14T12:10:00: note: nice",
        ],
    );
}

#[test]
fn whatsapp_headers_vary_by_phone_and_locale() {
    for header in [
        "3/14/25, 9:05 PM - Mira",
        "3/14/25, 9:05\u{202f}PM - Mira",
        "14/03/2025, 9:05\u{a0}pm - Mira",
        "14/3/25 9:05\u{a0}p.\u{a0}m. - Mira",
        "14.03.25, 21:05 - Mira",
        "14-03-2025 21.05 - Mira",
        "2025-03-14, 21:05 - Mira",
        "2025/3/14 下午9:05 - Mira",
        "[14.03.25, 21:05:00] Mira",
        "\u{200e}[3/14/25, 9:05:00\u{202f}PM] \u{200e}Mira",
        "\u{200f}[14/03/2025 21:05:00] \u{202a}Mira\u{202c}",
        "[14/03/2025, 21:05:00] ~\u{202f}Mira",
        "[9:05 PM, 3/14/2025] Mira",
    ] {
        assert_eq!(read(format!("{header}: hi")), ["1 Mira 2025-03-14T21:05:00: hi"], "{header}");
    }
    check("3/14/25, 12:05 AM - Mira: hi", &["1 Mira 2025-03-14T00:05:00: hi"]);
}

#[test]
fn one_date_settles_the_order_for_a_whole_whatsapp_file() {
    let early = "01/02/25, 09:05 - Mira: hi\n".repeat(10_000);
    assert_eq!(read(format!("{early}13/02/25, 09:05 - Ode: hi"))[0], "1 Mira 2025-02-01T09:05:00: hi");
    assert_eq!(read(format!("{early}02/13/25, 09:05 - Ode: hi"))[0], "1 Mira 2025-01-02T09:05:00: hi");
}

#[test]
fn an_ambiguous_date_is_reported_and_not_guessed() {
    let chat = "02/02/25, 09:05 - Mira: hi\n03/02/25, 09:05 - Ode: ho";
    let read = read(chat);
    assert_eq!([&read[0], &read[2]], ["1 Mira 2025-02-02T09:05:00: hi", "2 Ode: ho"]);
    assert!(read[1].starts_with("Note line:2: this date is ambiguous"), "{read:?}");

    let told = items(stream(chat), Some(DateOrder::DayFirst));
    assert_eq!(describe(&told[1].1), "2 Ode 2025-02-03T09:05:00: ho");
}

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
