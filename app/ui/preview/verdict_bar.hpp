#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QWidget>

namespace hitmask::app {

/// Says in words and colour whether the sprites hit. Its accessible description has the same words.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar(const Editor& editor, const PreviewScene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;
    QSize sizeHint() const override { return {160, fontMetrics().height() + 10}; }

private:
    void refresh();

    const Editor& m_editor;
    const PreviewScene& m_scene;
    QColor m_colour;
    QString m_word;
    QString m_detail;
};

} // namespace hitmask::app
