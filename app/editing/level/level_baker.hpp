#pragma once

#include "editing/document/job.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Bakes the collision layers of one map in the background, while the earlier ones stay on show.
class LevelBaker : public QObject {
    Q_OBJECT

public:
    /// With a layer, the others have not changed. Work on the same map is finished first, so that a stroke
    /// shows as it goes, however long a bake takes.
    void bake(const Snapshot& snapshot, MapId map, std::optional<LayerId> only = {});
    void clear();

    /// Empty until it is baked.
    MapView collision(LayerId layer) const;
    bool hasBaked() const { return !m_layers.empty(); }
    bool isBusy() const { return m_job.isBusy(); }
    const std::optional<Error>& failure() const { return m_failure; }

signals:
    void changed();

private:
    struct Order {
        Snapshot snapshot;
        std::optional<LayerId> only;
    };
    using Layers = std::map<LayerId, Map>;

    void start(Order order);
    void take(Result<Layers> baked);

    std::optional<MapId> m_map;
    Layers m_layers;
    std::optional<Error> m_failure;
    std::optional<Order> m_waiting;
    Job m_job;
};

} // namespace hitmask::app
