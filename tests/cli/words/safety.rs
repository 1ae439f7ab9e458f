use super::*;

/// The system kills a process as it writes past `ulimit -f`. Raising that a block at a time stops the update
/// in the middle of each file that is larger than all before it, with no race.
#[cfg(unix)]
#[test]
fn a_killed_update_leaves_a_site_that_builds_and_updates() {
    // A short index is never the largest file, and a long one always is.
    for (index_entries, last_victim) in [(0, "guesses.txt"), (40, "index.toml")] {
        let whole = site_with_changes(index_entries);
        update(&whole, &[]).exits(0);

        let mut victims = Vec::new();
        for blocks in 0.. {
            let site = site_with_changes(index_entries);
            let before = schedule(&site, 30);
            if update_within(&site, blocks).success() {
                break;
            }
            let is_cut_off = |(_, text): &(String, String)| text.len() == 512 * blocks;
            victims.push(editions(&site).into_iter().find(is_cut_off).expect("a file was cut off").0);

            assert_eq!(schedule(&site, 30), before, "{victims:?}");
            site.run(&["build"]).exits(0);
            update(&site, &[]).exits(0);
            assert_eq!(editions(&site), editions(&whole), "{victims:?}");
        }
        assert!(victims.len() >= 3 && victims.last().unwrap().ends_with(last_victim), "{victims:?}");
    }
}

/// Its update writes a small edition, then one with 100 more answers and 200 more guesses, then the index.
#[cfg(unix)]
fn site_with_changes(index_entries: usize) -> Sandbox {
    let site = bird_site();
    let birds = site.read(INDEX);
    let entry = &birds[birds.find("[[edition]]").unwrap()..];
    let returns = (1980..).take(index_entries).map(|year| format!("{entry}from = {year}-01-01\n"));
    site.write(INDEX, birds.clone() + &returns.collect::<String>());
    site.write("guesswork.toml", site.read("guesswork.toml").replace("[5]", "[4, 5]"));
    site.write(ANSWERS, format!("{BIRDS}rook\n"));
    update(&site, &[]).exits(0);

    let letters = || 'a'..='z';
    let words: Vec<_> = letters().flat_map(|a| letters().map(move |b| format!("bir{a}{b}\n"))).collect();
    site.write(ANSWERS, format!("{BIRDS}wren\n{}", words[..100].concat()));
    site.write("words/sources/guesses.txt", words[..200].concat());
    site
}

/// Runs an update that may write no file of over `blocks` times 512 bytes.
#[cfg(unix)]
fn update_within(site: &Sandbox, blocks: usize) -> std::process::ExitStatus {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit -c 0; ulimit -f {blocks}; exec "$0" words update"#)]);
    shell.arg(env!("CARGO_BIN_EXE_guesswork")).current_dir(site.path("."));
    shell.env("GUESSWORK_NOW", crate::support::NOW).env("POSIXLY_CORRECT", "1").output().unwrap().status
}

#[test]
fn an_update_stopped_before_its_index_is_finished_by_the_next() {
    let site = bird_site();
    let old_index = site.read(INDEX);
    site.write(ANSWERS, "swift\n");
    update(&site, &[]).exits(0);
    let finished = editions(&site);

    site.write(INDEX, old_index);
    site.write("words/editions/.staging/edition/answers.txt", "swi");
    site.run(&["build"]).exits(0);
    update(&site, &[]).exits(0);
    assert_eq!(editions(&site), finished);
}

#[test]
fn a_fault_in_one_length_writes_nothing_for_the_others() {
    let site = bird_site();
    let before = editions(&site);
    site.write("guesswork.toml", site.read("guesswork.toml").replace("[5]", "[5, 6]"));
    site.write(ANSWERS, "swift\n");
    update(&site, &[]).fails_with("answers.txt: no answer has 6 letters");
    assert_eq!(editions(&site), before);
}

#[test]
fn an_edited_edition_stops_an_update() {
    let site = bird_site();
    let name = editions(&site).into_keys().next().unwrap();
    site.write(&format!("words/editions/{name}"), "swift\n");
    update(&site, &[]).fails_with("don't match the edition's id");
}
