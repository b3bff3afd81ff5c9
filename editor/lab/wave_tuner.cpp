#include "editor/lab/wave_tuner.h"

#include "editor/lab/difficulty_survey.h"
#include "runtime/lab/wave_swap.h"

namespace trackwright {

void WaveTuner::start(const Document& document, TuneOptions options) {
    level_ = document.snapshot();
    target_ = options.target;
    job_.start([level = level_, options = std::move(options)](Progress& progress) {
        return tune(compile_game(*level), options, background_work(progress));
    });
}

void WaveTuner::update(Workspace& workspace) {
    if (workspace.document.previewing()) return;
    const std::optional<Tuning> tuning = job_.take();
    if (!tuning) return;
    if (waves_in_common(*level_, workspace.level()) != never) {
        show_message(workspace, "The level changed while it was being tuned, so its waves are left alone.",
                     Tone::warning);
    } else if (curve_error(tuning->after, target_) >= curve_error(tuning->before, target_)) {
        show_message(workspace, "No counts were found that come nearer the target, so the waves are left alone.",
                     Tone::warning);
    } else {
        workspace.document.edit("Tune waves", [&](Level& level) { level.waves = tuning->waves; });
        show_message(workspace, tuning_summary(*tuning, target_),
                     missed_waves(tuning->after, target_).empty() ? Tone::good : Tone::warning);
    }
}

}  // namespace trackwright
