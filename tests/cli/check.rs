//! `check`, alone and against a published site.

use std::fs;

use crate::club::{assert_has, club, configure, tree};
use crate::support::{Outcome, Sandbox};

const INDEX: &str = "words/editions/index.toml";

/// Checks against `public/` at noon on a day of January 2027. The sandbox's own day is the 15th.
fn check_on(site: &Sandbox, day: u32) -> Outcome {
    let mut command = site.command(&["check", "--published", "public"]);
    command.env("GUESSWORK_NOW", format!("2027-01-{day}T12:00:00Z"));
    Outcome::of(command, "")
}

fn add_a_word(site: &Sandbox) {
    site.write("words/sources/answers.txt", "apple\ncrane\nlemon\nmango\n");
    site.run(&["words", "update"]).exits(0);
}

#[test]
fn the_built_in_site_has_no_problems() {
    Sandbox::new().run(&["check", "--site", env!("CARGO_MANIFEST_DIR")]).exits(0);
}

#[test]
fn the_default_pages_have_no_problems_in_any_language() {
    club("language = 'es'").run(&["check"]).exits(0);
    assert_has(&club("language = 'de'").run(&["check"]).exits(0).stderr, "site/strings/de.toml");
}

#[test]
fn every_problem_is_reported_at_once_and_nothing_is_written() {
    let site = club("");
    site.write("words/sources/answers.txt", "apple\nmango\n");
    site.write("content/bad.md", "+++\ntitel = 'Bad'\n+++");
    site.write("content/worse.md", "\n{{ nothing }}");
    site.write("content/rules.md", "## Scoring");
    site.write(
        "content/links.md",
        "Rules, gone and fine links: [a](rules.md#scoring) [b](../rules) [c](/#seed=a) [d](bad.md#a) [e](worse.md)
[gone](gone.md)
[anchor](rules.md#scorign)
![picture](cup.png)
<a href=\"/rules/\">absolute</a>
[out](../../other/)
[here](#nowhere)",
    );
    site.write(
        "templates/page.html",
        "{{ page.content }}\n<a href=\"{{ root }}shop/\">{{ t('club.shop') }}</a>",
    );
    site.write("templates/unused.html", "\n{% endif %}");
    site.write(
        "site/strings/en.toml",
        "[club]\nshop = 'Shop'\n[nav]\nplya = 'Go'\n[game]\nanswer = 'It was {wrod}'",
    );
    site.write(
        "site/strings/es.toml",
        "[game]\nanswer = 'Era esa'\nletters = { few = '{count}', other = '{count}' }",
    );
    let before = tree(&site, "");
    insta::assert_snapshot!(site.run(&["check"]).exits(1).stdout);
    assert!(tree(&site, "") == before);
}

#[test]
fn what_the_policy_would_block_gets_a_warning() {
    let site = club("");
    site.write(
        "content/a.md",
        "[fine](https://a.example/)\n![cup](https://b.example/cup.png)\n<b style='top:0'>!</b>",
    );
    let warnings = site.run(&["check"]).exits(0).stderr;
    assert_has(&warnings, "content/a.md:2: the link to `https://b.example/cup.png` is blocked");
    assert_has(&warnings, "content/a.md:3: a `style` attribute is blocked");
    assert_eq!(warnings.matches("is blocked").count(), 2);

    site.write("site/csp.txt", "default-src 'self' data: 'unsafe-inline' b.example");
    assert!(!site.run(&["check"]).exits(0).stderr.contains("is blocked"));
}

#[test]
fn faulty_settings_are_a_problem_but_a_missing_site_is_a_failure() {
    let site = club("");
    configure(&site, "titel = 'Club'");
    let found = site.run(&["check", "--format", "json"]).exits(1).json_lines();
    assert_eq!((found[0]["file"].as_str(), found[0]["line"].as_u64()), (Some("guesswork.toml"), Some(2)));
    site.run(&["check", "--site", "words"]).fails_with("there is no site here");
}

#[test]
fn an_edited_edition_is_a_problem() {
    let site = club("");
    let daily = tree(&site, "words/editions").into_keys().find(|path| path.ends_with("daily.txt")).unwrap();
    site.write(&format!("words/editions/{daily}"), "2027-01-01\napple\ncrane\nlemon\n");
    assert_has(&site.run(&["check"]).exits(1).stdout, daily.trim_end_matches("/daily.txt"));
}

#[test]
fn a_partial_translation_is_a_problem_unless_allowed() {
    let site = club("language = 'de'");
    site.write("site/strings/de.toml", "[nav]\nplay = 'Spielen'");
    let report = "site/strings/de.toml:2: [nav] has no translation of ";
    assert_has(&site.run(&["check"]).exits(1).stdout, report);
    assert_has(&site.run(&["check", "--allow-untranslated"]).exits(0).stderr, report);
}

#[test]
fn an_update_must_be_deployed_before_its_first_day() {
    let site = club("");
    site.run(&["build"]).exits(0);
    add_a_word(&site);
    check_on(&site, 15).exits(0);
    let report = check_on(&site, 16).exits(1).stdout;
    assert_has(&report, "index.toml:7: edition 5-");
    assert_has(&report, "run `guesswork words postpone --since 2027-01-16`");

    site.run(&["words", "postpone", "--since", "2027-01-16", "--to", "2027-01-17"]).exits(0);
    check_on(&site, 16).exits(0);
    site.run(&["build"]).exits(0);
    check_on(&site, 20).exits(0);
}

#[test]
fn the_first_day_begins_in_the_sites_own_time_zone() {
    let site = club("");
    site.run(&["build"]).exits(0);
    add_a_word(&site);
    configure(&site, "utc_offset = 13");
    assert_has(&check_on(&site, 15).exits(1).stdout, "starts on 2027-01-16");
}

#[test]
fn deploying_an_older_copy_of_the_site_is_caught() {
    let site = club("");
    let older = tree(&site, "words");
    add_a_word(&site);
    site.run(&["build"]).exits(0);
    fs::remove_dir_all(site.path("words")).unwrap();
    older.iter().for_each(|(path, bytes)| site.write(&format!("words/{path}"), bytes));

    let report = check_on(&site, 20).exits(1).stdout;
    assert_has(&report, "published but missing here");
    assert_has(&report, &format!("{INDEX}:3: the published site has played"));
}

#[test]
fn a_first_deploy_passes_but_a_mistyped_folder_does_not() {
    let site = club("");
    check_on(&site, 15).fails_with("neither a folder nor a URL");
    fs::create_dir(site.path("public")).unwrap();
    assert_has(&check_on(&site, 15).exits(0).stderr, "no site is published here yet");
}

#[test]
fn a_whole_translation_from_the_first_release_only_gets_warnings() {
    let site = club("language = 'de'");
    site.write("site/strings/de.toml", include_str!("../released/inputs/strings.toml"));
    assert_has(&site.run(&["check"]).exits(0).stderr, "[extras.archive] has no translation of ");
}
