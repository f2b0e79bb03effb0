// A line plot or a map, as a lab describes it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/plots/axis.hpp"

namespace ui {

struct DataPoint {
    double x = 0;
    double y = 0;
};

using DataPoints = std::vector<DataPoint>;

/// A function at evenly spaced places along an axis.
DataPoints sample(const Axis& axis, const std::function<double(double)>& function, int pieces = 96);

struct Series {
    std::string label;
    DataPoints points;  ///< with x rising
    Colour colour = no_colour;
    bool dashed = false;
    bool dots = false;  ///< separate points in place of a line
    bool bars = false;
    std::vector<double> errors;  ///< how far each point's error bar reaches either way

    [[nodiscard]] bool is_discrete() const { return dots || bars; }
};

/// A shaded area between two lines that share their x values.
struct Band {
    std::string label;
    DataPoints upper;
    DataPoints lower;
    Colour colour = no_colour;  ///< unset: the accent
};

/// A shaded stretch of the x axis, named inside if there is room.
struct Zone {
    std::string label;
    Range x;
    Colour colour = no_colour;
};

/// A vertical line with a label under the axis.
struct Guide {
    double x = 0;
    std::string label;
};

struct Marker {
    DataPoint place;
    Colour colour = no_colour;
    std::string label;
    std::string short_label;  ///< if set, it is written instead, and the read-out gives `label`
};

/// Colour over the whole plot, for values within `reach` of `centre`.
struct Map {
    std::string label;
    std::function<std::function<double(double y)>(double x)> column;
    double reach = 1;
    double contour_step = 0.1;
    std::string positive_label;  ///< written in the area above the centre, if there is room
    std::string negative_label;
    base::Hash inputs;  ///< the map is worked out again only when these change
    double centre = 0;  ///< the value that has no colour
};

struct Plot {
    std::string name;
    std::string description;  ///< states the result, for those who cannot see it
    Axis x;
    Axis y;
    float height = 250;
    std::vector<Series> series;
    std::vector<Band> bands;
    std::vector<Zone> zones;
    std::optional<Map> map;
    std::vector<Guide> guides;
    std::vector<Marker> markers;
    bool draggable = false;
    bool lines_in_legend = false;  ///< for lines that run too close together to be labelled
};

/// From the lowest point of any series to the highest. Without points, its low is above its high.
Range heights(const std::vector<Series>& all);

/// "Safe goes from 0.4 to 0.6. " for each series.
std::string describe_lines(const Plot& spec);

}  // namespace ui
