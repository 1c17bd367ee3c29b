#include "editing/level/level_baker.hpp"

#include "model/masks/map_baking.hpp"

namespace hitmask::app {

void LevelBaker::bake(const Snapshot& snapshot, MapId map, std::optional<LayerId> only) {
    if (m_map != map) {
        clear();
        m_map = map;
        only.reset();
    }
    if (m_job.isBusy()) {
        m_waiting = {snapshot, !m_waiting || m_waiting->only == only ? only : std::nullopt};
    } else {
        start({snapshot, only});
    }
}

void LevelBaker::clear() {
    m_job.cancel();
    m_map.reset();
    m_waiting.reset();
    m_layers.clear();
    m_failure.reset();
}

MapView LevelBaker::collision(LayerId layer) const {
    const auto found = m_layers.find(layer);
    return found != m_layers.end() ? MapView(found->second) : MapView();
}

void LevelBaker::start(Order order) {
    m_job.start(
        [order = std::move(order), id = *m_map](const Progress& progress) {
            Layers layers;
            for (const Layer& layer : order.snapshot.project.layers) {
                if (order.only.value_or(layer.id) == layer.id) {
                    layers[layer.id] =
                        orThrow(bakeMap(order.snapshot, *order.snapshot.map(id), layer.id, progress));
                }
            }
            return layers;
        },
        [this](Result<Layers> baked) { take(std::move(baked)); });
}

void LevelBaker::take(Result<Layers> baked) {
    m_failure = baked.failure();
    if (baked) {
        baked->merge(m_layers);
    }
    m_layers = baked ? std::move(*baked) : Layers();
    if (m_waiting) {
        start(*std::exchange(m_waiting, std::nullopt));
    }
    emit changed();
}

} // namespace hitmask::app
