#include "model/levels/spare_layers.hpp"

#include "model/base/limits.hpp"
#include "model/levels/level_plan.hpp"
#include "model/levels/level_proposal.hpp"

namespace hitmask::app {

Project withSpareLayers(Project project) {
    for (const SpecialLayer& special : specialLayers) {
        const std::size_t count = project.layers.size();
        if (count >= limits::layers || std::ranges::count(project.layers, special.role, &Layer::role) > 0) {
            continue;
        }
        const LayerId spare = layerFor(project, special.role, special.name);
        project.maps.changeEach([spare](MapEntry& map) { map.choices[spare] = {}; });
    }
    return project;
}

Project withoutSpareLayers(Project project, const Project& before) {
    for (const Layer& layer : std::vector(project.layers)) {
        const auto feedsIt = [&](const MapEntry& map) {
            return map.choices.contains(layer.id) && !map.choices.at(layer.id).isEmpty();
        };
        if (before.layer(layer.id) == nullptr && layer.role != Role::solid &&
            std::ranges::none_of(project.maps, feedsIt)) {
            removeLayer(project, layer.id);
        }
    }
    return project;
}

} // namespace hitmask::app
