//! The words for each misreading.

use super::Lang;
use crate::Misreading;

impl Misreading {
    /// What it does, as a clause to follow "if".
    pub(crate) fn describe(self, lang: Lang) -> String {
        let it = self.stem(lang);
        say!(lang, "{it}", "{it}면")
    }

    /// A sentence that says a solution seems to do it.
    pub(crate) fn suspicion(self, lang: Lang) -> String {
        let it = self.stem(lang);
        say!(lang, "It looks as if {it}.", "{it}고 있는 것 같습니다.")
    }

    /// What it does, for a list or a table.
    pub fn label(self, lang: Lang) -> String {
        let it = self.stem(lang);
        say!(lang, "{it}", "{it}는 실수")
    }

    /// Each Korean clause ends in the stem 하, which takes any ending.
    fn stem(self, lang: Lang) -> String {
        translate!(lang, self;
            Self::BonusMultiplies => "`D` and `T` multiply by 2 and 3, where they should square and cube", "`D`와 `T`를 제곱, 세제곱이 아니라 2배, 3배로 계산하";
            Self::StarDoublesOnlyItself => "a star doubles only its own throw, and not the one before", "스타상을 바로 앞 기회는 빼고 이번 기회에만 적용하";
            Self::StarDoublesAllEarlier => "a star doubles every earlier throw, and not just the one before", "스타상을 바로 앞 기회만이 아니라 앞의 모든 기회에 적용하";
            Self::TenAsOne => "the score `10` is read as 1", "점수 `10`을 1점으로 계산하";
            Self::TenAsZero => "the score `10` is read as 0", "점수 `10`을 0점으로 계산하";
            Self::HashIgnored => "a `#` is ignored", "아차상(`#`)을 무시하";
            Self::HashSubtractsOne => "a `#` takes 1 off its throw, where it should negate it", "아차상(`#`)을 마이너스가 아니라 1점 감점으로 계산하";
            Self::OptionAfterTenLost => "the option after a 10 is lost", "10점에 붙은 옵션을 무시하";
            Self::NoSkip => "the skip is never used", "건너뛰기 없이 계산하";
            Self::MustSkip => "the skip is always used, even at a loss", "손해여도 건너뛰기를 꼭 사용하";
            Self::SkipsFreely => "more than one turn is skipped", "건너뛰기를 여러 번 사용하";
            Self::SkipAtFirstLoss => "the skip is spent on the first turn that loses people", "사람이 처음 줄어드는 턴에서 바로 건너뛰기를 사용하";
            Self::ZeroIsAlive => "a crowd of 0 counts as alive", "0명도 살아 있는 것으로 처리하";
            Self::DeadLineRevives => "a crowd of 0 or fewer plays on and comes back to life", "0명 이하가 된 뒤에도 계산을 계속하";
            Self::OverWhenNoSkipDies => "the game ends as soon as the line with no skip dies", "건너뛰기 미사용 쪽이 0명 이하가 되자마자 게임 오버로 처리하";
            Self::FractionsKept => "division keeps its fraction", "나눗셈에서 소수점 아래를 버리지 않고 계산하";
        )
    }
}
