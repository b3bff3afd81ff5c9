#include "editor/lab/difficulty_survey.h"

#include "runtime/base/input_error.h"
#include "runtime/lab/wave_swap.h"

namespace trackwright {
namespace {

constexpr int full_runs = 300;
/// A first curve is let finish for this long, or a dragged slider would cancel every one.
constexpr std::chrono::milliseconds first_stage_grace{700};

Survey surveyed(Balance balance, int runs, Progress& progress) {
    Work work = background_work(progress);
    work.progress = nullptr;  // Each report would draw a frame.
    play_more(balance, runs, work);
    std::vector<Finding> findings = findings_of(balance);
    return {std::move(balance), std::move(findings)};
}

}  // namespace

Work background_work(Progress& progress) {
    return {.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1),
            .progress = [&progress](double share) { progress.report(share); },
            .cancellation = {&progress.cancelled}};
}

void DifficultySurvey::update(const Document& document, const std::string& preset, bool sharpens) {
    take_result();
    const bool edited = document.revision() != revision_ || preset != preset_;
    const bool plays_alike = edited && current_ && preset == preset_ &&
                             waves_in_common(result_->balance.game->level, document.level()) == never;
    if (plays_alike) {
        revision_ = document.revision();
    } else if (edited) {
        current_ = false;
        if (!busy() || !first_stage_ || std::chrono::steady_clock::now() > started_ + first_stage_grace)
            start_afresh(document, preset);
    }
    if (busy() || !fault_.empty()) return;
    if (!current_) return start_afresh(document, preset);
    if (sharpens) play_next_stage();
}

void DifficultySurvey::take_result() {
    try {
        std::optional<Survey> survey = job_.take();
        if (!survey) return;
        result_ = std::move(survey);
        current_ = true;
    } catch (const InputError& error) {
        fault_ = error.what();
        result_.reset();
        current_ = false;
    }
}

void DifficultySurvey::start_afresh(const Document& document, const std::string& preset) {
    revision_ = document.revision();
    preset_ = preset;
    fault_.clear();
    first_stage_ = true;
    started_ = std::chrono::steady_clock::now();
    job_.start([level = document.snapshot(), preset](Progress& progress) {
        return surveyed(new_balance(compile_game(*level), {.difficulty = preset}), first_curve_runs, progress);
    });
}

void DifficultySurvey::play_next_stage() {
    const Balance& balance = result_->balance;
    const int runs = std::min({2 * balance.runs, full_runs / 5, full_runs - balance.runs});
    if (runs == 0) return;
    first_stage_ = false;
    job_.start([balance, runs](Progress& progress) { return surveyed(balance, runs, progress); });
}

}  // namespace trackwright
