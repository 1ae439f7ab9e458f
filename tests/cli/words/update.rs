use super::*;

#[test]
fn unchanged_sources_make_no_edition_however_they_are_saved() {
    let site = bird_site();
    let before = editions(&site);
    let reversed: Vec<_> = BIRDS.lines().rev().collect();
    site.write(ANSWERS, format!("\u{feff}# birds\r\n{}\r\nraven", reversed.join("\r\n").to_uppercase()));
    assert_mentions(&update(&site, &[]).exits(0).stderr, "nothing to update");
    assert_eq!(editions(&site), before);
}

#[test]
fn a_first_edition_is_shuffled_reproducibly() {
    let site = bird_site();
    assert_eq!(editions(&site), editions(&bird_site()));
    let mut days = schedule(&site, 10);
    assert!(!days.is_sorted());
    days.sort();
    assert_eq!(days, Vec::from_iter(BIRDS.lines()));
}

#[test]
fn a_dry_run_shows_the_change_and_writes_nothing() {
    let site = bird_site();
    let (before, days) = (editions(&site), schedule(&site, 10));
    site.write(ANSWERS, BIRDS.replace(&days[6], "swift"));
    let rehearsal = update(&site, &["--dry-run"]).exits(0).stdout;
    assert_mentions(
        &rehearsal,
        &format!("answers: 10 (1 added, 1 removed)\n    + swift\n    - {}\n", days[6]),
    );
    assert_mentions(&rehearsal, &format!("2027-01-16  {} -> {}\n", days[6], days[7]));
    assert_mentions(&rehearsal, "the first added answer comes up on 2027-01-19");
    assert_eq!(editions(&site), before);
    assert_eq!(update(&site, &[]).exits(0).stdout, rehearsal);
}

#[test]
fn an_update_keeps_played_days_and_old_editions() {
    let site = bird_site();
    let (mut before, played) = (editions(&site), schedule(&site, 6));
    let practice = site.run(&["answer", "--seed", "club"]).stdout;
    site.write(ANSWERS, "swift\nmacaw\n");
    let change = update(&site, &["--format", "json"]).exits(0).json_lines().remove(0);
    assert_eq!((&change["from"], &change["answers"]["added"][0]), (&"2027-01-16".into(), &"macaw".into()));

    assert_eq!(schedule(&site, 6), played);
    assert_eq!(site.run(&["answer", "--seed", "club"]).stdout, practice);
    let old = ["answer", "--seed", "club", "--edition", change["previous"].as_str().unwrap()];
    assert_eq!(run_on(&site, "2027-03-01", &old).stdout, practice);
    let after = editions(&site);
    assert!(after["index.toml"].starts_with(&before.remove("index.toml").unwrap()));
    assert!(before.iter().all(|(name, text)| &after[name] == text));
}

#[test]
fn adding_words_every_few_days_brings_no_early_repeat() {
    let site = bird_site();
    let mut answers = BIRDS.to_owned();
    for (day, word) in [("2027-01-13", "swift"), ("2027-01-17", "macaw"), ("2027-01-26", "grebe")] {
        answers += &format!("{word}\n");
        site.write(ANSWERS, &answers);
        run_on(&site, day, &["words", "update"]).exits(0);
    }
    let days = schedule(&site, 60);
    assert!(shortest_wait(&days) >= 12, "{days:?}");
    assert_eq!(days[10..12], ["swift", "macaw"]);
    assert_eq!(days[17], "grebe");
}

#[test]
fn new_guesses_keep_the_daily_file_and_an_id_may_come_back() {
    let site = bird_site();
    site.write("words/sources/guesses.txt", "abbey\n");
    assert_mentions(&update(&site, &[]).exits(0).stdout, "daily puzzle: unchanged\n");
    let files = editions(&site);
    let daily: Vec<_> = files.iter().filter(|(name, _)| name.ends_with("daily.txt")).collect();
    assert_eq!((daily.len(), daily[0].1), (2, daily[1].1));

    site.write("words/sources/guesses.txt", "");
    run_on(&site, "2027-01-20", &["words", "update"]).exits(0);
    assert_eq!(editions(&site).len(), files.len());
    assert_eq!(site.read(INDEX).matches("[[edition]]").count(), 3);
}

#[test]
fn played_days_change_only_on_an_unpublished_site() {
    let site = bird_site();
    site.write(ANSWERS, "swift\n");
    update(&site, &["--from", "2027-01-15"]).fails_with("--unpublished");
    update(&site, &["--from", "2026-06-01"]).fails_with("may have been played");
    update(&site, &["--from", "2207-01-20"]).fails_with("over 10 years away");
    update(&site, &["--from", "20/01/2027"]).fails_with("YYYY-MM-DD");
    update(&site, &["--from", "2027-01-12", "--unpublished"]).exits(0);
    assert_eq!(schedule(&site, 3).iter().position(|word| word == "swift"), Some(2));
}

#[test]
fn an_update_queues_behind_one_that_has_not_started() {
    let site = bird_site();
    site.write(ANSWERS, "swift\n");
    update(&site, &["--from", "2027-02-01"]).exits(0);
    site.write(ANSWERS, "macaw\n");
    assert_mentions(&update(&site, &[]).exits(0).stdout, "from 2027-02-01");
    assert_mentions(&update(&site, &["--from", "2027-01-20"]).exits(0).stderr, "This replaces the entry");
    assert_eq!(schedule(&site, 40)[10..], ["macaw"; 30]);
    update(&site, &["--unpublished"]).exits(0);
    assert_eq!(schedule(&site, 40)[5..], ["macaw"; 35]);
}

#[test]
fn tomorrow_is_the_sites_own() {
    let site = bird_site();
    site.write("guesswork.toml", format!("utc_offset = 13\n{}", site.read("guesswork.toml")));
    site.write(ANSWERS, "swift\n");
    assert_mentions(&update(&site, &[]).exits(0).stdout, "from 2027-01-17");
}

#[test]
fn a_late_update_can_be_postponed_without_repeats() {
    let site = bird_site();
    site.run(&["words", "postpone"]).fails_with("no update to postpone");
    let published = schedule(&site, 9);
    site.write(ANSWERS, BIRDS.replace(&published[6], "swift"));
    update(&site, &[]).exits(0);
    site.run(&["words", "postpone"]).fails_with("2027-01-16 is no later");

    run_on(&site, "2027-01-18", &["words", "postpone"]).exits(0);
    assert_eq!(site.read(INDEX).matches("from =").count(), 1);
    assert_eq!(schedule(&site, 9), published);
    assert!(shortest_wait(&schedule(&site, 40)) >= 10);
    assert_mentions(&run_on(&site, "2027-01-18", &["words", "update"]).stderr, "nothing to update");
}

#[test]
fn several_late_updates_are_postponed_as_one() {
    let site = bird_site();
    let published = schedule(&site, 15);
    for (day, word) in [("2027-01-15", "swift"), ("2027-01-17", "macaw")] {
        site.write(ANSWERS, word);
        run_on(&site, day, &["words", "update"]).exits(0);
    }
    run_on(&site, "2027-01-20", &["words", "postpone", "--since=2027-01-16", "--to=2027-01-25"]).exits(0);
    assert_eq!(schedule(&site, 16), [published, vec!["macaw".to_owned()]].concat());
}
