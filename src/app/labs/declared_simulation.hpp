#pragma once

#include "app/labs/simulation_panel.hpp"
#include "course/labs/lab_state.hpp"

namespace lab {

/// The `simulate` part of a declared lab: the standard panel, a histogram and percentiles.
class DeclaredSimulation {
public:
    DeclaredSimulation(const Simulator& simulator, const base::NumberFormat& format);

    std::vector<Input*> inputs_after(std::vector<Input*> own) {
        return panel_.inputs_after(std::move(own));
    }
    void draw(ui::Frame& frame, const course::LabState& state);

private:
    SimulationPanel panel_;
    base::NumberFormat format_;
};

}  // namespace lab
