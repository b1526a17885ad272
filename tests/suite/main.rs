//! Every test, in one binary so that it links once.

mod bad_input;
mod cases;
mod check;
mod class;
mod cover;
mod docs;
mod explain;
mod faults;
mod fmt;
mod generate;
mod grammar;
mod invariants;
mod judge;
mod kinds;
mod learn;
mod library;
mod oracle;
mod playing;
mod properties;
mod reports;
mod rules;
mod run;
mod sandbox;
mod test;
mod texts;
