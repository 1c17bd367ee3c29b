#include "editing/preview/scene_memory.hpp"

namespace hitmask::app {
namespace {

constexpr auto rememberedSwitches = std::to_array<std::pair<const char*, bool PreviewOptions::*>>({
    {"followsCanvas", &PreviewOptions::followsCanvas},
    {"blocksMovement", &PreviewOptions::blocksMovement},
    {"showsNormal", &PreviewOptions::showsNormal},
    {"showsHitArea", &PreviewOptions::showsHitArea},
});

const char* keyOf(Slot slot) {
    return slot == Slot::A ? "a" : "b";
}

QVariantMap rememberSetup(const Snapshot& snapshot, const SpriteSetup& setup) {
    const Layer* layer = snapshot.project.layer(setup.layer);
    QVariantMap memory = rememberFrame(snapshot, setup.sheet, setup.frame);
    memory.insert({{"layer", layer != nullptr ? layer->name : QString()},
                   {"animation", setup.animation},
                   {"flipX", setup.pose.isFlippedHorizontally},
                   {"flipY", setup.pose.isFlippedVertically},
                   {"degrees", setup.pose.degrees},
                   {"scale", setup.pose.scalePercent}});
    return memory;
}

std::optional<SpriteSetup> recallSetup(const Snapshot& snapshot, const QVariantMap& memory) {
    const auto frame = recallFrame(snapshot, memory);
    const Layer* layer = snapshot.project.layerNamed(memory["layer"].toString());
    if (!frame || layer == nullptr) {
        return std::nullopt;
    }
    const Pose pose{memory["flipX"].toBool(), memory["flipY"].toBool(),
                    std::clamp(memory["degrees"].toInt(), 0, 359),
                    std::clamp(memory["scale"].toInt(), Pose::leastScale, Pose::mostScale)};
    return SpriteSetup{frame->first, frame->second, layer->id, pose, memory["animation"].toString()};
}

} // namespace

QVariantMap rememberFrame(const Snapshot& snapshot, SheetId sheet, int frame) {
    const Sheet* found = snapshot.sheet(sheet);
    if (found == nullptr || !found->hasFrame(frame)) {
        return {};
    }
    return {{"sheet", found->name}, {"frame", frame}, {"frameName", found->art->frames[frame].name}};
}

std::optional<std::pair<SheetId, int>> recallFrame(const Snapshot& snapshot, const QVariantMap& memory) {
    const auto sheet = std::ranges::find(snapshot.sheets, memory["sheet"].toString(), &Sheet::name);
    if (sheet == snapshot.sheets.end()) {
        return std::nullopt;
    }
    const QString name = memory["frameName"].toString();
    const std::vector<Frame>& frames = sheet->art->frames;
    const int frame = name.isEmpty()
                          ? memory["frame"].toInt()
                          : static_cast<int>(std::ranges::find(frames, name, &Frame::name) - frames.begin());
    return sheet->hasFrame(frame) ? std::optional(std::pair(sheet->id, frame)) : std::nullopt;
}

QVariantMap rememberScene(const Editor& editor, const PreviewScene& scene) {
    const Workspace& workspace = editor.workspace;
    QVariantMap memory = {{"offset", scene.pairOffset()}, {"view", static_cast<int>(workspace.view())}};
    if (workspace.frame()) {
        memory["place"] = rememberSetup(editor.snapshot(),
                                        {workspace.sheet()->id, *workspace.frame(), workspace.layer().id});
    }
    if (workspace.map() != nullptr) {
        memory["map"] = workspace.map()->name;
    }
    for (const Slot slot : bothSlots) {
        memory[keyOf(slot)] = rememberSetup(editor.snapshot(), scene.sprite(slot).setup);
    }
    for (const auto& [key, option] : rememberedSwitches) {
        memory[key] = scene.options().*option;
    }
    return memory;
}

void recallScene(const QVariantMap& memory, Editor& editor, PreviewScene& scene) {
    const Snapshot& snapshot = editor.snapshot();
    Workspace& workspace = editor.workspace;
    if (const std::optional<SpriteSetup> place = recallSetup(snapshot, memory["place"].toMap())) {
        workspace.setSheet(place->sheet);
        workspace.setLayer(place->layer);
        workspace.setFrame(place->frame);
    }
    bool hasBoth = true;
    for (const Slot slot : bothSlots) {
        const std::optional<SpriteSetup> setup = recallSetup(snapshot, memory[keyOf(slot)].toMap());
        scene.setSetup(slot, setup.value_or(scene.sprite(slot).setup));
        hasBoth = hasBoth && setup;
    }
    if (hasBoth) {
        scene.setPairOffset(memory["offset"].toPoint());
    }
    for (const auto& [key, option] : rememberedSwitches) {
        scene.set(option, memory[key].toBool());
    }
    const auto map = std::ranges::find(snapshot.maps, memory["map"].toString(), &TileMap::name);
    if (memory["view"] == static_cast<int>(StageView::Map) && map != snapshot.maps.end()) {
        workspace.selectMap(map->id);
    } else if (memory["view"] == static_cast<int>(StageView::Frame)) {
        workspace.setView(StageView::Frame);
    }
}

} // namespace hitmask::app
