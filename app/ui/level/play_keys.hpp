#pragma once

#include "editing/level/play_test.hpp"
#include "editing/tools/tool_driver.hpp"

#include <QSet>
#include <QWidget>

namespace hitmask::app {

/// Takes a widget's keys while a level is played, before they do as shortcuts.
class PlayKeys : public QObject {
    Q_OBJECT

public:
    PlayKeys(QWidget& widget, const ToolDriver& tools, const LevelScene& scene, PlayTest& play);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// Enter was pressed over a level.
    void toggled();

private:
    void tellKeys();

    const ToolDriver& m_tools;
    const LevelScene& m_scene;
    PlayTest& m_play;
    QSet<int> m_held;
};

} // namespace hitmask::app
