#pragma once

#include "simcore/answers/methods.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {

/// Plays no bots: each one escapes with the chance that a formula gives, so answers are known.
class ModelLab final : public Lab {
public:
    using Model = std::function<double(const Tuning&, const Cell&)>;

    /// In this share of runs, a bot's luck is drawn afresh at each point, as chaos would have it.
    explicit ModelLab(Model model, double chaos = 0.3) : model_(std::move(model)), chaos_(chaos) {}

    void expect(std::int64_t total) override { expected_runs = total; }
    Outcomes play(const SweepSpec& spec, const std::vector<const Measure*>& measures) override;

    /// If set: what a plan adds to the chance, and a last change to a run, given its bot's luck.
    std::function<double(const Layout&)> of_plan;
    std::function<void(const Tuning&, double luck, RunRecord&)> retouch;

    std::vector<SweepSpec> played;
    std::int64_t runs = 0;
    std::int64_t expected_runs = 0;

private:
    Model model_;
    double chaos_;
};

/// From words as the command line gives them, separated by spaces, the command's name first.
Question question_of(std::string_view line);

double number_in(const AnswerTable& table, std::size_t row, std::string_view column);
std::vector<std::string> texts_in(const AnswerTable& table, std::string_view column);

}  // namespace aislelab
