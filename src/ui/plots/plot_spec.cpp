#include "ui/plots/plot_spec.hpp"

namespace ui {

DataPoints sample(const Axis& axis, const std::function<double(double)>& function, int pieces) {
    DataPoints points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double x = axis.value_at(static_cast<double>(piece) / pieces);
        if (points.empty() || x > points.back().x) points.push_back({x, function(x)});
    }
    return points;
}

Range heights(const std::vector<Series>& all) {
    Range range{HUGE_VAL, -HUGE_VAL};
    for (const auto& series : all) {
        for (const auto& point : series.points) range = widened(range, point.y);
    }
    return range;
}

std::string describe_lines(const Plot& spec) {
    std::string words;
    for (const auto& series : spec.series) {
        words += series.label + " goes from " + spec.y.precise_text(series.points.front().y) +
                 " to " + spec.y.precise_text(series.points.back().y) + ". ";
    }
    return words;
}

}  // namespace ui
