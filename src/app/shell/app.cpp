#include "app/shell/app.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/progress/door_screen.hpp"
#include "app/progress/progress_notices.hpp"
#include "app/shell/delivery_view.hpp"
#include "app/shell/page_parts.hpp"
#include "app/shell/preferences.hpp"
#include "app/shell/printing.hpp"
#include "app/shell/routes.hpp"

namespace app {

App::App(const Catalogue& catalogue, const course::Course& course, const World& world,
         ui::Surface& surface)
    : screens_(catalogue.screens),
      search_(course, catalogue.screens),
      classroom_(course),
      platform_(world.platform),
      services_{.study = {course, world.profiles.progress()},
                .learners = {course, world.profiles},
                .fresh_seed = world.fresh_seed,
                .labs = {catalogue.labs,
                         {{&world.workers, world.fresh_seed}, course.data},
                         catalogue.counted_words},
                .delivery = delivery_,
                .digester = digester_,
                .search = search_,
                .classroom = classroom_,
                .timekeeper = timekeeper_,
                .platform = platform_},
      surface_(surface),
      navigation_(services_.learners, search_),
      update_notice_(delivery_, classroom_) {
    surface.language = course.language;
}

void App::navigate(std::string_view address, std::optional<float> scroll) {
    // On first opening, the focus stays at the top of the document, as on any web page.
    arrival_ = {.scroll = scroll,
                .moves_focus = screen_ != nullptr && surface_.requests.focus == 0,
                .is_from_home = route_.path.empty()};
    if (screen_) bookmarks_.leave(*screen_, surface_);
    route_ = course::parse_route(address);
    returning_ = scroll.has_value();
    if (route_.part(0) == "progress" && route_.parameter("import")) {
        // Back must not lead the next person at this computer to it.
        auto& requests = surface_.requests;
        (requests.go_to ? requests.go_to : requests.replace_address) = "#/progress";
    }
    open_screen();
}

/// A paper must not run out of time here before its answers from another computer have come.
void App::keep_up() {
    if (platform_ != nullptr) platform_->resume();
    timekeeper_.update(services_.study);
    if (platform_ != nullptr) platform_->follow();
}

void App::open_screen() {
    at_door_ = profiles().must_choose() || profiles().is_loading();
    if (at_door_) {
        screen_ = make_door(services_.learners);
    } else {
        keep_up();
        screen_ = open_route(screens_, services_, {route_, returning_});
        empty_start_.reset();
        // The home page and Progress have a place of their own for the import.
        if (std::exchange(is_first_screen_, false) && !route_.path.empty() &&
            route_.part(0) != "progress" && delivery_.paper.empty())
            empty_start_.emplace(services_.learners, delivery_);
        std::erase_if(route_.parameters, [](const auto& pair) { return pair.first == "import"; });
    }
    navigation_.arrive(route_);
    delivery_.forget_failure();
    surface_.memory.clear();
    surface_.kept = {};
    surface_.requests.opened_page = true;
    surface_.requests.scroll_to = 0;
}

void App::follow_profile() {
    if (digester_.job && digester_.job->profile != profiles().current().id) digester_.cancel();
    const bool is_shut = profiles().must_choose() || (at_door_ && profiles().is_loading());
    if (at_door_ == is_shut && !screen_->is_stale()) return;
    returning_ = false;
    arrival_ = Arrival();
    open_screen();
}

std::string App::title() const {
    const auto name = services_.study.course.home.title();
    return route_.path.empty() ? name : screen_->title() + " · " + name;
}

bool App::scroll(float top) {
    const auto what_shows = [&] {
        return std::tuple(progress().version(), std::string(screen_->current_section()),
                          Navigation::is_past_heading(surface_.viewport));
    };
    const auto before = what_shows();
    surface_.viewport.scroll = top;
    screen_->follow_scroll(surface_.viewport);
    return surface_.place_canvas() || what_shows() != before;
}

std::optional<int> App::update() {
    constexpr int most_passes = 8;
    std::optional<int> passes;
    screen_->follow_scroll(surface_.viewport);
    for (int pass = 1; pass <= most_passes && !passes; ++pass) {
        follow_profile();
        if (!at_door_) keep_up();
        const bool settled = draw_pass();
        auto& requests = surface_.requests;
        if (std::exchange(requests.follow_address, false)) {
            navigate(requests.go_to.value_or(requests.replace_address.value_or("")));
        } else if (settled) {
            passes = pass;
        }
    }
    if (!at_door_) timekeeper_.ask_to_wake(surface_.requests);
    profiles().archive().flush();
    return passes;
}

std::string App::print() {
    ui::Paper paper;
    draw_on_paper(*screen_, services_.study.course.home.title(), surface_, paper);
    auto markup = paper.markup(surface_.nodes);
    // The surface must hold the screen again before it is next painted.
    redraw();
    return markup;
}

void App::redraw() {
    // Its letters may make the font atlas grow.
    if (!draw_pass()) draw_pass();
}

bool App::draw_pass() {
    const int version = progress().version();
    const auto look = appearance(progress(), surface_.viewport);
    const auto inset =
        at_door_ ? Navigation::bar_inset() : Navigation::inset(surface_.viewport, look.text_scale);
    surface_.links_have_address = delivery_.has_public_address;
    ui::Frame frame(surface_, look, inset.x);
    if (at_door_) {
        navigation_.draw_bar_alone(frame);
    } else {
        navigation_.draw(frame,
                         {route_in_menu(screens_, route_), screen_->current_section(),
                          menu_lists(screens_, services_.study.course, &services_)},
                         *screen_);
    }
    draw_page(frame, inset);
    if (const auto arrival = std::exchange(arrival_, std::nullopt)) land(frame, *arrival, inset.y);
    if (delivery_.check_saved(profiles().save_state())) frame.invalidate();
    return frame.settled() && version == progress().version();
}

void App::draw_page(ui::Frame& frame, ui::Point inset) {
    const ui::Group main(frame, ui::Role::main);
    if (navigation_.covers_page()) main.node().set("inert");
    const float margin = page_margin(frame);
    const ui::Column column(frame, frame.flow.left + margin, frame.flow.right - margin,
                            inset.y + (frame.is_phone() ? 24.0F : 40.0F));
    if (!at_door_) {
        progress_notices(frame, services_.learners, route_);
        draw_delivery_notices(frame);
    }
    {
        const ui::Group page(frame, ui::Role::plain, screen_->title());
        screen_->draw(frame);
    }
    frame.flow.y += 64;
}

void App::draw_delivery_notices(ui::Frame& frame) {
    const auto column = reading_column(frame);
    // Settings keeps the offer for someone who has put it off.
    const bool in_settings = route_.part(0) == "settings";
    if (delivery_.update_ready && (in_settings || !update_put_off_) &&
        update_notice_.draw(frame, !in_settings)) {
        update_put_off_ = true;
        arrival_ = {.scroll = surface_.viewport.scroll};
        frame.invalidate();
    }
    if (delivery_.has_author() && route_.part(0) != "teach")
        preview_notice(frame, services_.study.course, delivery_);
    if (empty_start_) empty_start_->draw(frame);
}

void App::land(ui::Frame& frame, const Arrival& arrival, float top_inset) const {
    constexpr float breathing_room = 20;
    const auto& nodes = surface_.nodes;
    const auto landing = std::ranges::find(nodes, screen_->landing(), &ui::Node::id);
    const auto* section = landing == nodes.end() ? nullptr : &*landing;
    auto& requests = frame.requests();
    requests.scroll_to = arrival.scroll.value_or(
        section == nullptr ? 0 : section->rect.top - top_inset - breathing_room);
    if (const auto place = bookmarks_.find(*screen_, surface_, arrival.scroll,
                                           arrival.is_from_home ? route_.part(2) : ""))
        requests.scroll_to = place;

    if (const auto title = std::ranges::find(nodes, 1, &ui::Node::level);
        title != nodes.end() && arrival.moves_focus && requests.focus == 0) {
        requests.focus = title->id;
    }
    if (section != nullptr && !arrival.scroll) requests.focus = section->id;
}

}  // namespace app
