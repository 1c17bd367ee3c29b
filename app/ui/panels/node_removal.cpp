#include "ui/panels/node_removal.hpp"

#include "model/characters/animation_edits.hpp"

namespace hitmask::app {

Project withoutNodes(Snapshot snapshot, const std::vector<ProjectNode>& nodes) {
    for (const ProjectNode& node : nodes) {
        if (node.kind == ProjectNode::Kind::Map) {
            removeMap(snapshot.project, MapId{node.id});
        } else if (node.kind == ProjectNode::Kind::Sheet) {
            snapshot.project = withoutSheet(snapshot, SheetId{node.id});
        } else {
            const Art& art = *snapshot.sheet(SheetId{node.id})->art;
            snapshot.project.sheets.change(
                SheetId{node.id}, [&](SheetEntry& sheet) { removeAnimation(sheet, art, node.name); });
        }
    }
    return std::move(snapshot.project);
}

} // namespace hitmask::app
