#include "sim/run.hpp"

#include <algorithm>
#include <utility>

#include "sim/kernel.hpp"

namespace sim {
namespace {

/// Chunks grow with the trials played, which spaces the checkpoints evenly on a log scale, up to a
/// size that still lets Stop take effect at once.
std::uint64_t chunk_size(std::uint64_t trials_before, std::uint64_t largest) {
    return std::clamp<std::uint64_t>(trials_before / 12, 1, largest);
}

}  // namespace

std::shared_ptr<Run> Run::start(RunPlan plan, Workers& workers) {
    auto run = std::make_shared<Run>(std::move(plan), workers);
    if (run->plan_.trials == 0) run->state_ = State::done;
    run->send_chunks();
    return run;
}

Run::Run(RunPlan plan, Workers& workers)
    : plan_(std::move(plan)),
      workers_(&workers),
      trials_in_hand_(std::max(plan_.workers, 1)),
      counts_(plan_.experiment.counts) {}

void Run::stop() {
    if (state_ == State::running) state_ = State::stopped;
}

void Run::send_chunks() {
    // Each worker keeps work in hand, so it does not wait while the page is busy drawing.
    const std::uint64_t enough = 3 * std::uint64_t{plan_.experiment.largest_chunk};
    while (trials_sent_ < plan_.trials) {
        const auto least_busy = std::ranges::min_element(trials_in_hand_);
        if (*least_busy >= enough) return;
        const auto worker = static_cast<int>(least_busy - trials_in_hand_.begin());
        const auto trials = std::min(chunk_size(trials_sent_, plan_.experiment.largest_chunk),
                                     plan_.trials - trials_sent_);
        const Chunk chunk{plan_.seed, chunks_sent_++, static_cast<std::uint32_t>(trials)};
        trials_sent_ += trials;
        *least_busy += trials;
        workers_->play(worker, encode_chunk(plan_.experiment, chunk),
                       [run = weak_from_this(), worker, chunk](Workers::Result result) {
                           if (const auto alive = run.lock())
                               alive->receive(worker, chunk, std::move(result));
                       });
    }
}

void Run::receive(int worker, const Chunk& chunk, Workers::Result result) {
    if (state_ != State::running) return;
    if (result && !counts_.empty() && result->size() != counts_.size()) {
        result = std::unexpected("A worker sent back the wrong number of counts.");
    }
    if (!result) {
        state_ = State::failed;
        failure_ = result.error();
        return;
    }
    trials_in_hand_[worker] -= chunk.trials;
    early_chunks_[chunk.index] = std::move(*result);
    while (!early_chunks_.empty() && early_chunks_.begin()->first == history_.size()) {
        const auto next = early_chunks_.extract(early_chunks_.begin());
        counts_.empty() ? add_sample(next.mapped()) : add_counts(next.mapped());
    }
    if (state_ == State::running) send_chunks();
}

void Run::add_sample(const Words& chunk) {
    if (!sample_.add(chunk)) {
        state_ = State::failed;
        failure_ =
            "In some trials the formula has no value, as when it divides by zero or a rate is "
            "negative.";
        history_.clear();
        early_chunks_.clear();
        return;
    }
    history_.push_back({sample_.trials(), sample_.mean()});
    if (sample_.trials() == static_cast<double>(plan_.trials)) state_ = State::done;
}

void Run::add_counts(const Words& counts) {
    std::uint64_t trials = 0;
    double total = 0;
    for (std::size_t outcome = 0; outcome < counts_.size(); ++outcome) {
        counts_[outcome] += counts[outcome];
        if (outcome >= plan_.payoffs.size()) continue;
        trials += counts_[outcome];
        total += static_cast<double>(counts_[outcome]) * plan_.payoffs[outcome];
    }
    history_.push_back({static_cast<double>(trials), total / static_cast<double>(trials)});
    if (trials == plan_.trials) state_ = State::done;
}

}  // namespace sim
