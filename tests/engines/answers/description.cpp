// What the library reads from a file.
#include "questions.hpp"

namespace hitmask::test {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view role_names[] = {"solid", "one-way", "sensor", "ladder"};
constexpr std::string_view side_names[] = {"open", "solid", "wrap"};
constexpr std::string_view shape_names[] = {"box", "circle", "capsule"};

Json describe_mask(const File& file, uint32_t sheet, uint32_t frame, uint32_t layer) {
    const Placed<MaskView> whole = file.whole_mask(sheet, frame, layer);
    const std::vector<NamedShape> shapes = file.shapes(sheet, frame, layer);
    const auto shape = [&](uint32_t index) {
        return Json::array(shapes[index].name, shape_names[static_cast<size_t>(shapes[index].kind)],
                           shapes[index].bounds);
    };
    return Json::array(file.mask(sheet, frame, layer).count(),
                       Point{whole.shape.width(), whole.shape.height()}, whole.shape.count(), whole.offset,
                       Json::array_of(shapes.size(), shape));
}

Json describe_frame(const File& file, uint32_t sheet, uint32_t frame) {
    const std::vector<Property> properties = file.frame_properties(sheet, frame);
    const std::vector<NamedPoint> points = file.points(sheet, frame);
    const auto property = [&](uint32_t index) {
        return Json::array(properties[index].name, properties[index].text);
    };
    const auto point = [&](uint32_t index) { return Json::array(points[index].name, points[index].at); };
    const MaskView mask = file.mask(sheet, frame);
    return Json::array(file.sheet_name(sheet), file.frame_name(sheet, frame),
                       Point{mask.width(), mask.height()}, file.frame_pivot(sheet, frame),
                       file.frame_duration(sheet, frame), Json::array_of(properties.size(), property),
                       Json::array_of(points.size(), point), Json::array_of(layer_count, [&](uint32_t layer) {
                           return describe_mask(file, sheet, frame, layer);
                       }));
}

Json describe_animation(const Animation& animation) {
    const auto step = [&](uint32_t index) {
        return Json::array(animation.steps[index].frame, animation.steps[index].duration);
    };
    return Json::array(animation.name, animation.loops, Json::array_of(animation.steps.size(), step),
                       Json::array_of(100, [&](uint64_t tick) { return animation.frame_at(tick * 13); }));
}

Json describe_map(const File& file, uint32_t map) {
    const auto name = [](Side side) { return side_names[static_cast<size_t>(side)]; };
    const auto sides = [&](uint32_t layer) {
        const auto [left, top, right, bottom] = file.map(map, layer).sides();
        return Json::array(name(left), name(top), name(right), name(bottom));
    };
    return Json::array(file.map_name(map), file.map_place(map), file.map(map).extent(),
                       Json::array_of(layer_count, sides));
}

} // namespace

std::vector<Json> describe(const File& file) {
    std::vector<Json> lines;
    for (uint32_t layer = 0; layer < layer_count; ++layer) {
        const std::string_view role = role_names[static_cast<size_t>(file.layer_role(layer))];
        lines.push_back(Json::array("layer"sv, Json::array(layer),
                                    Json::array(file.layer_name(layer), file.layer_color(layer), role)));
    }
    for (uint32_t sheet = 0; sheet < sheet_count; ++sheet) {
        for (uint32_t frame = 0; frame < frame_count; ++frame) {
            lines.push_back(
                Json::array("frame"sv, Json::array(sheet, frame), describe_frame(file, sheet, frame)));
        }
        for (uint32_t index = 0; index < file.animation_count(sheet); ++index) {
            lines.push_back(Json::array("animation"sv, Json::array(sheet, index),
                                        describe_animation(file.animation(sheet, index))));
        }
    }
    for (uint32_t map = 0; map < map_count; ++map) {
        lines.push_back(Json::array("map"sv, Json::array(map), describe_map(file, map)));
    }
    return lines;
}

} // namespace hitmask::test
