//! What a day that has begun keeps: its lengths, the one that leads, and its keys.

use guesswork::chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Value, json};

use super::*;

const PINS: &str = "words/sources/pins.txt";

/// Birds of four and five letters since 2027-01-10, with today pinned, as it is live in `live/`.
fn live_site() -> Sandbox {
    let site = Sandbox::new();
    site.write("guesswork.toml", "lengths = [4, 5]\n[words]\nbuiltin_guesses = false\n");
    site.write(ANSWERS, format!("{BIRDS}rook\nwren\nkite\n"));
    site.write(PINS, "2027-01-15 wren\n");
    run_on(&site, "2027-01-10", &["words", "update"]).exits(0);
    site.run(&["build", "--out=live"]).exits(0);
    site
}

fn manifest(site: &Sandbox) -> Value {
    site.run(&["build"]).exits(0);
    site.read("public/guesswork.json").parse().unwrap()
}

fn two_days(site: &Sandbox) -> Vec<String> {
    site.run(&["words", "schedule", "--days=2"]).exits(0).stdout.lines().map(str::to_owned).collect()
}

#[test]
fn today_keeps_its_pin_and_its_lengths() {
    let site = live_site();
    let before = two_days(&site);
    assert!(before[0].ends_with("(pinned: wren)"));
    site.write(PINS, "");
    site.write("guesswork.toml", site.read("guesswork.toml").replace("[4, 5]", "[5]"));
    assert_mentions(&site.run(&["check"]).exits(1).stdout, "the days from 2027-01-16 on no longer match");
    assert_mentions(&update(&site, &[]).exits(0).stdout, "The lengths on offer from 2027-01-16: 5\n");
    let after = two_days(&site);
    assert_eq!((&after[0], after[1].split("  ").count()), (&before[0], 2));
    site.run(&["check", "--published=live"]).exits(0);
    let late = run_on(&site, "2027-01-16", &["check", "--published=live"]).exits(1).stdout;
    assert_mentions(
        &late,
        "on 2027-01-16 the published site offered 4, 5 letters, and this one offers 5 letters",
    );
}

#[test]
fn an_old_edition_keeps_its_keys_with_or_without_a_record() {
    for is_recorded in [true, false] {
        let site = Sandbox::new();
        site.write("guesswork.toml", "language = 'und'\nlengths = [4]\nalphabet = 'efmsuüßa'");
        site.write(ANSWERS, "füße\nmaß\n");
        update(&site, &[]).exits(0);
        if !is_recorded {
            std::fs::remove_file(site.path("words/editions/days.json")).unwrap();
        }
        site.write(
            "guesswork.toml",
            "language = 'und'\nlengths = [4]\nalphabet = 'efmsuüa'\nfold = { 'ß' = 'ss' }\ntries = 7",
        );
        let summary = update(&site, &[]).exits(0).stdout;
        assert_mentions(
            &summary,
            "  tries: 6 -> 7\n  letters: 3 (3 added, 4 removed)\n    + a m s\n    - e f ß ü\n",
        );
        let manifest = manifest(&site);
        let old = &manifest["index"][0]["keys"];
        assert_eq!((&old["alphabet"], &old["fold"]), (&json!("aefmsußü"), &json!({})));
        assert_eq!((&manifest["alphabet"], manifest["index"][1].get("keys")), (&json!("aefmsuü"), None));
    }
}

#[test]
fn postponing_leaves_a_live_update_of_the_same_date() {
    let site = live_site();
    site.write(ANSWERS, "rook\nswift\n");
    update(&site, &[]).exits(0);
    site.run(&["build", "--out=live"]).exits(0);
    site.write(ANSWERS, "rook\nmacaw\n");
    update(&site, &[]).exits(0);
    let advice = run_on(&site, "2027-01-16", &["check", "--published=live"]).exits(1).stdout;
    assert_mentions(&advice, "run `guesswork words postpone --published live`");
    run_on(&site, "2027-01-16", &["words", "postpone", "--published", "live"]).exits(0);
    run_on(&site, "2027-01-16", &["check", "--published=live"]).exits(0);
    assert_eq!(schedule(&site, 8)[6..], ["swift", "macaw"]);
}

#[test]
fn a_day_before_a_waiting_update_can_be_pinned() {
    for flags in [&[][..], &["--from=2027-01-20"]] {
        let site = bird_site();
        let before = schedule(&site, 22);
        site.write(ANSWERS, "swift\n");
        update(&site, &["--from=2027-02-01"]).exits(0);
        site.write(PINS, "2027-01-20 macaw\n");
        update(&site, flags).exits(0);
        let days = schedule(&site, 24);
        assert_eq!(
            (&days[..10], days[10].as_str(), &days[11..22]),
            (&before[..10], "macaw", &before[10..21])
        );
        assert_eq!(days[22..], ["swift"; 2]);
        site.run(&["check"]).exits(0);
    }
}

#[test]
fn a_word_with_a_past_pin_leaves_with_the_list() {
    let site = live_site();
    site.write(ANSWERS, format!("{BIRDS}rook\nkite\n"));
    assert_mentions(&update(&site, &[]).exits(0).stdout, "    - wren\n");
    site.write("guesswork.toml", site.read("guesswork.toml").replace("[4, 5]", "[5]"));
    update(&site, &[]).exits(0);
    site.write(PINS, "2027-01-20 wren\n");
    update(&site, &[])
        .fails_with("pins.txt:1: wren is pinned to 2027-01-20, but it has 4 letters; add 4 to `lengths`");
}

#[test]
fn the_page_does_not_grow_with_the_sites_age() {
    let site = live_site();
    let mut sizes = Vec::new();
    for year in 2028..2036 {
        site.write(PINS, format!("{}{year}-01-02 rook\n{year}-01-03 crane\n", site.read(PINS)));
        run_on(&site, &format!("{year}-01-01"), &["words", "update"]).exits(0);
        if [2031, 2035].contains(&year) {
            site.run(&["build"]).exits(0);
            sizes.push(site.read("public/index.html").matches("-01-0").count());
        }
    }
    assert!(sizes[0] > 0 && sizes[1].abs_diff(sizes[0]) <= 4, "{sizes:?}");
}

#[test]
fn a_day_begins_by_the_sites_clock() {
    for (zone, begun) in [("Europe/Madrid", "2027-07-14T22:00:00Z"), ("local", "2027-07-14T10:00:00Z")] {
        let site = bird_site();
        site.write("guesswork.toml", format!("time_zone = '{zone}'\n{}", site.read("guesswork.toml")));
        site.run(&["build"]).exits(0);
        let day = site.run(&["words", "schedule", "--format=json"]).json_lines().remove(0);
        let share = format!(
            "G 1/6 (5 letters, standard)\nSeed: 2027-07-15\nVersion: {}\n■■■■■",
            day["version"].as_str().unwrap()
        );
        let early = begun.parse::<DateTime<Utc>>().unwrap() - TimeDelta::seconds(1);
        let posts = [("Ana", begun.to_owned()), ("Ben", early.to_rfc3339())];
        let posts = posts.map(|(author, time)| {
            format!(
                "{author},{time},\"{share}\"
"
            )
        });
        let ranked = site
            .pipe(
                &["verify", "--site=public", "--leaderboard", "--format=json"],
                format!("author,timestamp,text\n{}", posts.concat()),
            )
            .json_lines();
        assert_eq!(
            (&ranked[0]["flags"], &ranked[1]["flags"][0]["flag"]),
            (&json!([]), &json!("posted-early"))
        );

        site.write(ANSWERS, "swift\n");
        let mut command = site.command(&["words", "update"]);
        command.env("GUESSWORK_NOW", begun);
        assert_mentions(&Outcome::of(command, "").stdout, "from 2027-07-16");
    }
}
