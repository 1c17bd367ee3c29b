#include "ui/parts/preferences.hpp"

#include "formats/disk/files.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

/// Calls `visit(key, value, least, most)` for each option that is remembered. The tool and the ink are not:
/// coming back to an editor that erases would be a surprise.
template <typename Visit>
void forEachOption(ToolOptions& tools, ViewOptions& view, Visit visit) {
    visit("tools/brushSize", tools.brushSize, 1, ToolOptions::largestBrush);
    visit("tools/brushIsRound", tools.brushIsRound, 0, 1);
    visit("tools/fillsShapes", tools.fillsShapes, 0, 1);
    visit("tools/wandTolerance", tools.wandTolerance, 0, 255);
    visit("tools/wandIsContiguous", tools.wandIsContiguous, 0, 1);
    visit("tools/staysInArt", tools.staysInArt, 0, 1);
    visit("tools/staysInFrame", tools.staysInFrame, 0, 1);
    visit("tools/mirrorsHorizontally", tools.mirrorsHorizontally, 0, 1);
    visit("tools/mirrorsVertically", tools.mirrorsVertically, 0, 1);
    visit("view/style", view.style, 0, static_cast<int>(ViewOptions::Style::Mask));
    visit("view/marksHandEdits", view.marksHandEdits, 0, 1);
    visit("view/showsPixelGrid", view.showsPixelGrid, 0, 1);
    visit("view/showsFrameGrid", view.showsFrameGrid, 0, 1);
    visit("view/showsOnionSkin", view.showsOnionSkin, 0, 1);
    visit("view/showsShapes", view.showsShapes, 0, 1);
}

} // namespace

Theme Preferences::theme() const {
    return m_settings.value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

void Preferences::setTheme(Theme theme) {
    m_settings.setValue("theme", theme == Theme::Light ? "light" : "dark");
}

QStringList Preferences::recentFiles() const {
    return m_settings.value("recentFiles").toStringList();
}

void Preferences::noteRecentFile(const QString& path) {
    constexpr int mostRemembered = 10;
    QStringList files = QStringList(path) + recentFiles();
    files.removeDuplicates();
    m_settings.setValue("recentFiles", files.mid(0, mostRemembered));
}

void Preferences::clearRecentFiles() {
    m_settings.remove("recentFiles");
}

QString Preferences::lastFolder() const {
    return recentFiles().isEmpty() ? QDir::homePath() : QFileInfo(recentFiles().front()).path();
}

void Preferences::restoreOptions(Workspace& workspace) const {
    ToolOptions tools;
    ViewOptions view;
    forEachOption(tools, view, [this]<typename Value>(const char* key, Value& value, int least, int most) {
        value = static_cast<Value>(
            std::clamp(m_settings.value(key, static_cast<int>(value)).toInt(), least, most));
    });
    workspace.setToolOptions(tools);
    workspace.setViewOptions(view);
}

void Preferences::saveOptions(const Workspace& workspace) {
    ToolOptions tools = workspace.toolOptions();
    ViewOptions view = workspace.viewOptions();
    forEachOption(tools, view, [this](const char* key, auto value, int, int) {
        m_settings.setValue(key, static_cast<int>(value));
    });
}

QByteArray Preferences::windowGeometry() const {
    return m_settings.value("window/geometry").toByteArray();
}

QVariantMap Preferences::layout() const {
    return m_settings.value("window/layout").toMap();
}

void Preferences::saveWindow(const QByteArray& geometry, const QVariantMap& layout) {
    m_settings.setValue("window/geometry", geometry);
    m_settings.setValue("window/layout", layout);
}

QVariantMap Preferences::scene(const QString& project) const {
    for (const QVariant& scene : m_settings.value("scenes").toList()) {
        if (scene.toMap()["project"] == realPath(project)) {
            return scene.toMap();
        }
    }
    return {};
}

void Preferences::setScene(const QString& project, QVariantMap scene) {
    constexpr int mostRemembered = 50;
    QVariantList scenes = m_settings.value("scenes").toList();
    scene["project"] = realPath(project);
    scenes.removeIf([&](const QVariant& other) { return other.toMap()["project"] == scene["project"]; });
    scenes.prepend(scene);
    m_settings.setValue("scenes", scenes.mid(0, mostRemembered));
}

} // namespace hitmask::app
