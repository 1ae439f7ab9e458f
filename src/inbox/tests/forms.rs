//! Forms' responses, and other tables that people keep.

use super::*;

const MICROSOFT: &str = "\
ID,Start time,Completion time,Email,Name,Team name,Your name,Paste your result,Comment
1,3/14/25 9:03:00,3/14/25 9:04:00,anonymous,,Owls,Amy,\"§\",Wordle 7 2/6 tomorrow
2,3/14/25 9:05:00,3/14/25 9:06:00,anonymous,,Owls,\"amy \",\"§\",
3,3/14/25 9:07:00,3/14/25 9:08:00,anonymous,,Owls,Jo,forgot,
";

const GOOGLE: &str = "\
\"Timestamp\",\"Username\",\"First name\",\"Last name\",\"Today's score (out of /6)\"
\"2025/03/14 9:05:00 PM GMT+1\",\"sam@a.example\",\"Sam\",\"Hill\",\"§\"
\"2025/03/14 9:06:00 PM GMT+1\",\"sam@a.example\",\"Sam\",\"Ode\",\"§\"
\"2025/03/14 9:07:00 PM GMT+1\",\"other@a.example\",\"Sam\",\"Ode\",\"§\"
";

pub(super) fn samples() -> [String; 3] {
    [MICROSOFT, GOOGLE, "14.03.2025;9:05;Amy;\"§\"\n2025-03-15;9:06;Jo;\"§\""]
        .map(|text| text.replace('§', GRID))
}

#[test]
fn forms_are_read_as_microsoft_and_google_save_them() {
    check_credits(MICROSOFT, &["Amy", "Amy", "!line:8: 1 row held no result"]);
    check_credits(GOOGLE, &["Sam Hill", "Sam Ode", "Sam Ode (2)", "!another address"]);
    assert!(read(MICROSOFT.replace('§', GRID))[0].starts_with("1 Amy: Wordle"));
}

#[test]
fn the_players_column_shows_in_its_heading_and_its_cells() {
    for (headings, cells, name) in [
        ("Team name,Pupil", "Owls,Amy", "Amy"),
        ("Name of your teacher,What's your name?", "Ode,Amy", "Amy"),
        ("Class,Your name and class", "Owls,Amy 7B", "Amy 7B"),
        ("Name,Surname", "Amy,Hill", "Amy Hill"),
        ("Name (last),Name (first)", "Hill,Amy", "Amy Hill"),
        ("Pet name,Your name please", "Rex,Amy", "Amy"),
        ("Nom,Prénom", "Hill,Amy", "Amy Hill"),
        ("Nombre,Apellidos", "Amy,Hill", "Amy Hill"),
        ("Username,Your name", "a@b.example,Amy", "Amy"),
        ("Email address,Class", "a@b.example,Owls", "a@b.example"),
    ] {
        check_credits(&format!("{headings},Result\n{cells},\"§\""), &[name]);
    }
    check_credits("Name,Your name,Result\nAmy H,Amy,\"§\"\n,Jo,\"§\"", &["Amy", "Jo"]);
    check_credits(
        "Student ID,Name,Result\n1,Sam,\"§\"\n2,Sam,\"§\"",
        &["Sam", "Sam (2)", "!another address or id"],
    );
    check_credits("Team name,Result\nOwls,\"§\"", &["nobody", "!no column names the players"]);
    check_credits("Kdo,Výsledek\nAmy,\"§\"", &["Amy", "!\"Kdo\" is taken for them"]);
}

#[test]
fn the_results_column_shows_in_its_cells() {
    check_credits("```csv\nName,Today,Comment\nAmy,\"§\",a\nJo,\"§\",b\nBo,\"§\"\n```", &["Amy", "Jo", "Bo"]);
    check_credits("Name,Score\nAmy,Wordle 7 3/6", &["Amy"]);
    check_credits("Name,Message,Today\nAmy,tough one,\"§\"", &["Amy"]);
    check_credits(
        "name,quoted,text\nAmy,\"§\",wow\nJo,\"§\",\"§\"",
        &["Jo", "!\"quoted\" holds results too"],
    );
}

#[test]
fn a_table_may_have_no_header() {
    let guessed = "!no heading names the players";
    check_credits(
        "3/14/2025 9:05:00,Amy,\"§\",tough one\n3/14/2025 9:06:00,Jo,\"§\",",
        &["Amy", "Jo", guessed],
    );
    check_credits("Sam\tHill\t\"§\"\nSam\tOde\t\"§\"", &["Sam Hill", "Sam Ode", guessed]);
    check_credits("\"§\";Amy", &["Amy", guessed]);
}

/// The time of each row, or else `none`.
fn times(headings: &str, rows: &[&str]) -> Vec<String> {
    let rows: String = rows.iter().map(|row| format!("{row},Amy,\"{GRID}\"\n")).collect();
    let messages = items(stream(format!("{headings},Name,Result\n{rows}")), None).into_iter();
    let time = |message: Message| message.posted.map_or("none".into(), |posted| posted.to_string());
    messages.filter_map(|(_, item)| item.ok().map(time)).collect()
}

#[test]
fn times_come_from_one_column_or_two_in_any_spelling() {
    let time = "2025-03-02T21:05:00";
    assert_eq!(times("Time,Date", &["21:05,2025-03-02", "9:05 PM,2 March 2025"]), [time, time]);
    assert_eq!(
        times("Date", &["Sunday 2nd March 2025 at 9:05 pm", "2 de marzo de 2025 21:05"]),
        [time, time]
    );
    assert_eq!(times("Timestamp", &["45718.878472", "45718"]), [time, "2025-03-02T23:59:59"]);
    assert_eq!(times("Date,Time", &["45718,21:05"]), [time]);
    assert_eq!(times("Marca temporal,Time", &["2025-03-02 21:05,1:30"]), [time]);
    assert_eq!(times("Date of birth", &["2012-03-02"]), ["none"]);
    let mixed = ["2025-03-02 21:05", "02.03.2025 21:05", "3/2/2025 21:05", "13.03.2025", "3/13/2025"];
    assert_eq!(times("Date", &mixed)[..3], [time; 3]);
    assert_eq!(times("Date", &mixed[..3]), [time, "none", "none"]);
    assert_eq!(times("Date", &["3/2/2025", "13/2/2025", "2/13/2025"])[0], "none");
}

#[test]
fn rounded_ids_merge_nobody() {
    for id in ["4.58305E+17", "\"4,58305E+17\"", "458305123456789000"] {
        let table = format!("AuthorID,Author,Content\n{id},mira,a\n{id},ode,b");
        let read = read(table);
        assert!(read[0].contains("rounded the ids"), "{read:?}");
        assert_eq!(read[1..], ["1 mira: a", "2 ode: b"]);
    }
}
