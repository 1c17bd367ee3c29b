#pragma once

#include "formats/sources/candidates.hpp"
#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

/// Sources on their way into the project, which they enter as one undo step or not at all.
class Arrival {
public:
    explicit Arrival(WindowParts& parts);

    /// False after telling the user why not.
    bool add(const Candidate& candidate, SourceSettings settings);
    bool hasNewMap() const { return m_project.maps.size() > m_firstNewMap; }
    /// For the first new map, if there is one. False if the user cancels.
    bool askForMapLayers();
    /// Makes the step, and goes to what is new.
    void finish();

private:
    void explainFloor();

    WindowParts& m_parts;
    /// Someone who opens their art over the untouched sample wants a project of their own.
    bool m_replacesSample;
    Project m_project;
    LayerId m_layer;
    std::size_t m_firstNewMap;
    SourceLibrary m_library;
    /// The project as it was before the latest map.
    Snapshot m_snapshot;
    int m_sourceCount = 0;
    std::vector<SheetId> m_sheets;
};

/// The layer whose recipe new art gets.
Layer layerForArrivals(const WindowParts& parts);
/// Shows the project's map at this place on the stage, if there is one.
void showFirstMap(WindowParts& parts, std::size_t place);

} // namespace hitmask::app
