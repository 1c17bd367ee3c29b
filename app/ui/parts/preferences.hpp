#pragma once

#include "editing/workspace.hpp"
#include "ui/look/theme.hpp"

#include <QSettings>

namespace hitmask::app {

/// What the editor remembers from one run to the next, apart from projects.
class Preferences {
public:
    explicit Preferences(QSettings& settings) : m_settings(settings) {}

    Theme theme() const;
    void setTheme(Theme theme);

    /// The latest first.
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);
    void clearRecentFiles();
    /// Where file dialogs start.
    QString lastFolder() const;

    void restoreOptions(Workspace& workspace) const;
    void saveOptions(const Workspace& workspace);

    /// How the user left a project. It is kept here, so that looking around changes no file of theirs.
    QVariantMap scene(const QString& project) const;
    void setScene(const QString& project, QVariantMap scene);

    /// Both are empty on the first run.
    QByteArray windowGeometry() const;
    QVariantMap layout() const;
    void saveWindow(const QByteArray& geometry, const QVariantMap& layout);

private:
    QSettings& m_settings;
};

} // namespace hitmask::app
