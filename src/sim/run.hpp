// One simulation, from its first chunk to its last. Destroying a Run cancels it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sim/sample.hpp"
#include "sim/workers.hpp"

namespace sim {

inline constexpr double most_trials = 1e10;

struct RunPlan {
    Experiment experiment;
    std::vector<double> payoffs;  ///< for the first counts, which between them hold every trial
    std::uint64_t trials = 0;
    std::uint32_t seed = 0;
    int workers = 1;
};

struct Checkpoint {
    double trials = 0;
    double average = 0;
};

class Run : public std::enable_shared_from_this<Run> {
public:
    enum class State : std::uint8_t { running, done, stopped, failed };

    static std::shared_ptr<Run> start(RunPlan plan, Workers& workers);
    Run(RunPlan plan, Workers& workers);

    void stop();

    [[nodiscard]] const RunPlan& plan() const { return plan_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const std::string& failure() const { return failure_; }
    [[nodiscard]] const std::vector<std::uint64_t>& counts() const { return counts_; }
    [[nodiscard]] const Sample& sample() const { return sample_; }

    /// The average after each chunk so far, in the chunks' order whoever finished first.
    [[nodiscard]] const std::vector<Checkpoint>& history() const { return history_; }

private:
    void send_chunks();
    void receive(int worker, const Chunk& chunk, Workers::Result result);
    void add_counts(const Words& counts);
    void add_sample(const Words& chunk);

    RunPlan plan_;
    Workers* workers_;
    std::vector<std::uint64_t> trials_in_hand_;  ///< by worker
    State state_ = State::running;
    std::string failure_;
    std::uint64_t trials_sent_ = 0;
    std::uint32_t chunks_sent_ = 0;
    std::map<std::uint32_t, Words> early_chunks_;
    std::vector<std::uint64_t> counts_;
    Sample sample_;
    std::vector<Checkpoint> history_;
};

}  // namespace sim
