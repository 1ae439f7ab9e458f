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
        "14.03.25 à 21:05 - Mira",
        "14/03/2025 - 21:05 - Mira",
        "14.3.2025 klo 21.05 - Mira",
        "14.03.25 г., 21:05 ч. - Mira",
        "14.03.25, 21:05 Uhr - Mira",
        "14.03.25, 9:05 abends - Mira",
        "14/3/25 9:05 da noite - Mira",
        "14/3/25, 9:05 μ.μ. - Mira",
        "2025-03-14 21 h 05 - Mira",
        "[2025-03-14 21 h 05 min 00 s] Mira",
        "2025. 3. 14. 오후 9:05 - Mira",
        "2025年3月14日 晚上9:05 - Mira",
        "21:05, 14/03/2025 - Mira",
        "14 Mar 2025, 21:05 - Mira",
        "\u{200f}١٤\u{200f}/٣\u{200f}/٢٠٢٥، ٩:٠٥ م - Mira",
        "१४/३/२५, २१:०५ - Mira",
        "[14/3/2568 BE, 21:05:00] Mira",
        "14/03/2025,\u{a0}21:05\u{a0}-\u{a0}Mira",
        "3/14/25, 9:05:00 PM: Mira",
        "14.03.25 21:05:00 Mira",
        "3/14/25 9:05 p.m. Mira",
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
fn whatsapp_times_are_on_any_clock_and_calendar() {
    for (header, time) in [
        ("2025/3/14 凌晨12:05", "00:05"),
        ("2025/3/14 中午12:05", "12:05"),
        ("2025/3/14 中午11:05", "11:05"),
        ("14/3/25, रात 11:05", "23:05"),
        ("14/3/25, रात 1:05", "01:05"),
        ("14/3/68 21:05 น.", "21:05"),
        ("114/3/14 21:05", "21:05"),
    ] {
        check(format!("{header} - Mira: hi"), &[&format!("1 Mira 2025-03-14T{time}:00: hi")]);
    }
    check_credits("[۱۴۰۳/۱۲/۲۴، ۲۱:۰۵:۰۰] Mira: §", &["Mira", "!a time like this one"]);
}

#[test]
fn a_short_year_may_come_first() {
    let read = read("25/3/13 21:05 - Mira: hi\n25/3/14 21:05 - Ode: ho");
    assert_eq!(read, ["1 Mira 2025-03-13T21:05:00: hi", "2 Ode 2025-03-14T21:05:00: ho"]);
}

#[test]
fn an_edited_score_is_no_remark() {
    check_credits("[14/3/25, 21:05:00] Mira: Wordle 7 3/6 \u{200e}<This message was edited>", &["Mira"]);
}

#[test]
fn a_line_that_only_starts_with_a_date_is_no_header() {
    for line in [
        "20/12/2024 is the party",
        "20/12/2024, 19:00 - party at mine",
        "20/12/2024 19:00 Party: bring cake",
        "20/12/2024, 19:00: party: bring cake",
        "20/12/2024 dinner at 19:00",
    ] {
        check_credits(
            &format!("18/12/2024, 08:00 - Ines: hi\n{line}\n§\n18/12/2024, 09:00 - Tovi: §"),
            &["Ines", "Tovi"],
        );
    }
    check_credits("18/12/2024, 08:00 - Ines: late, sorry\n17/12/2024, 08:00 - §", &["Ines"]);
    check_credits(
        "18/12/2024, 08:00 - Ines: hi\n18/12/2024, 08:30 - §\n18/12/2024, 09:00 - Tovi: hi",
        &["nobody"],
    );
    // This one could be a paste, too.
    let plan =
        "18/12/2024, 08:00 - Ines: hi\n20/12/2024, 19:00 - Party: bring cake\n§\n18/12/2024, 09:00 - Tovi: §";
    check_credits(plan, &["passed on", "Tovi"]);
}

#[test]
fn a_pasted_message_is_passed_on() {
    let expected = ["passed on", "passed on", "Tovi"];
    let (android, ios) = ("18/12/2024, 09:00 - Tovi:", "[18/12/2024, 09:00:00] Tovi:");
    for (own, pasted) in [
        (android, "look\n[18/12, 07:30] Wren: §\n[18/12, 07:31] Tovi: §"),
        (android, "[7:30 AM, 12/18/2024] Wren: §\n[7:31 AM, 12/18/2024] Kit: §"),
        (ios, "look\n18/12/2024, 07:30 - Wren: §\n18/12/2024, 07:31 - Kit: §"),
        (ios, "[18/12/2024, 07:30:00] Wren: §\n[18/12/2024, 07:31:00] Tovi: §"),
        (ios, "look\n[18/12/2024, 07:30:00] Wren: §\n[18/12/2024, 07:31:00] Kit: §"),
    ] {
        check_credits(&format!("{own} {pasted}\n{own} §"), &expected);
    }
}

#[test]
fn a_chat_may_go_on_from_another_phone_or_be_copied_from_its_window() {
    check_credits(
        "18/12/2024, 09:00 - Tovi: §\n[19.12.24, 07:30:00] Wren: §\n[19.12.24, 08:30:00] Kit: §",
        &["Tovi", "Wren", "Kit"],
    );
    check_credits("[18/12, 07:30] Wren: §\n[18/12, 07:31] Tovi: hi\n§", &["Wren", "Tovi"]);
}

#[test]
fn a_name_ends_at_the_right_colon() {
    let chat =
        |lines: &[&str]| lines.iter().map(|line| format!("18/12/2024, 09:00 - {line}\n")).collect::<String>();
    check_credits(
        &chat(&["Tovi:§", "Tovi:look: §", "Jo :): §", "7:30 club: §"]),
        &["Tovi", "Tovi", "Jo :)", "7:30 club"],
    );
    check_credits(&chat(&["Mira\u{a0}Holt:\u{a0}§", "Mira Holt: §"]), &["Mira Holt", "Mira Holt"]);
    check_credits(
        &chat(&["Mira: Today: §", "Mira: Monday: §", "Ode: wow: §", "Ode: oh: §"]),
        &["Mira", "Mira", "Ode", "Ode"],
    );
    check_credits(
        &chat(&["Work: Jo: §", "Work: Al: hi", "Work: Al:§"]),
        &["Work: Jo", "Work: Al", "!different people"],
    );
    check_credits(
        &chat(&["Work: Jo: §", "Work: hi", "Work: Al: §"]),
        &["Work", "Work", "!both read as \"Work\""],
    );
}
