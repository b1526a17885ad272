//! `ddart learn`: lessons with questions.

use ddart::{
    Notation,
    teach::{Quiz, Screen, lessons},
};

use crate::{
    app::{App, choose_seed},
    error::{CliError, Result},
    messages,
    output::{Prompt, print},
};

pub fn learn(app: &App, game: Option<Notation>, lesson: Option<u8>, seed: Option<u64>) -> Result {
    let (mut selected, mut last) = (Vec::new(), 0);
    for course in game.map_or(Notation::ALL.into(), |game| vec![game]) {
        last = last.max(lessons(course));
        selected.extend((1..=lessons(course)).map(|number| (course, number)));
    }
    selected.retain(|&(_, number)| lesson.is_none_or(|lesson| number == usize::from(lesson)));
    if selected.is_empty() {
        return Err(CliError::NoSuchLesson { last });
    }
    let mut quiz = Quiz::new(selected, choose_seed(seed), app.lang);
    // The score is printed after Ctrl-C too.
    let result = run_quiz(app, &mut quiz);
    if quiz.asked > 0 {
        let score = messages::course_score(quiz.right, quiz.asked);
        print(format!("\n{score}\n"))?;
    }
    result
}

/// Shows each screen and reads the replies to it, until the quiz ends or the user quits.
fn run_quiz(app: &App, quiz: &mut Quiz) -> Result {
    let mut prompt = Prompt::new()?;
    while let Some(screen) = quiz.next_screen() {
        let (Screen::Lesson(page) | Screen::Question(page)) = &screen;
        print("\n")?;
        app.print_page(page)?;
        let mut needs_reply = matches!(screen, Screen::Question(_));
        if needs_reply {
            print("\n")?;
        }
        while needs_reply {
            let Some(line) = prompt.read_line("> ")? else {
                return Ok(());
            };
            let feedback = quiz.reply(&line);
            app.print_page(&feedback.page)?;
            needs_reply = feedback.asks_again;
        }
    }
    Ok(())
}
