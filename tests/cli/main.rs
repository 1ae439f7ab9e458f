//! End-to-end tests, which run the real binaries. They are one crate, so that they link once.

mod answer;
mod backtracker;
mod build;
mod build_output;
mod check;
mod club;
mod decider;
mod explain;
mod gallery;
mod games;
mod glossary;
mod habits;
mod hyper;
mod infer;
mod init;
mod letters;
mod lists;
mod overrides;
mod published;
mod released;
mod review;
mod serve;
mod solve;
mod support;
mod verify;
mod words;
