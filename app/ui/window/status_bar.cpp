#include "ui/window/status_bar.hpp"

#include "model/base/colour.hpp"
#include "model/polygons/outlines.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/canvas/stage_canvas.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

#include <QProgressBar>
#include <QPushButton>

namespace hitmask::app {

StatusBar::StatusBar(WindowParts& parts, const StageCanvas& canvas)
    : m_parts(parts), m_canvas(canvas), m_notice(elidedLabel("notice")), m_pointer(plainLabel()),
      m_progress(described(new QProgressBar, tr("Progress"), tr("Masks are being generated"))),
      m_cancel(described(new QPushButton(tr("Cancel")), tr("Cancel generating"),
                         tr("Stop, and undo the change that is being generated"))),
      m_frame(plainLabel()),
      m_zoom(described(plainLabel(), tr("Zoom"), tr("The zoom (1 to 6, or the wheel)"))),
      m_findings(described(linkButton({}, {}), tr("Findings"),
                           tr("Go to the next problem (Alt+J), or mask to review (J)"))),
      m_exports(new QPushButton) {
    Editor& editor = parts.editor;
    setSizeGripEnabled(false);
    m_notice->setAccessibleName(tr("Notice"));
    m_pointer->setAccessibleName(tr("Pixel"));
    m_frame->setAccessibleName(tr("Frame"));
    m_exports->setAccessibleName(tr("Export status"));
    // Text that changes with each move of the mouse must not make the window lay itself out again.
    m_pointer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_frame->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setFixedWidth(100);
    m_progress->setTextVisible(false);
    m_cancel->setFlat(true);
    m_exports->setFlat(true);
    m_exports->setIconSize({14, 14});
    m_findings->setIconSize({14, 14});
    m_exports->setFocusPolicy(Qt::TabFocus);
    m_work = holding(rowOf({plainLabel(tr("Generating")), m_progress, m_cancel}));
    addWidget(m_notice, 3);
    addWidget(m_pointer, 3);
    addPermanentWidget(m_frame, 1);
    addPermanentWidget(m_work);
    addPermanentWidget(m_zoom);
    addPermanentWidget(m_findings);
    addPermanentWidget(m_exports);
    m_work->hide();

    connect(&editor, &Editor::notice, this, &StatusBar::showNotice);
    connect(&editor.document, &Document::opened, this, [this] { showNotice({}); });
    connect(&parts.watcher, &SourceWatcher::reloaded, this, [&] {
        emit editor.notice(editor.problems().empty() ? tr("The art was read again.")
                                                     : tr("The art was read again, and there are problems."));
    });
    connect(&parts.recovery, &Recovery::failed, this, [this](const Error& error) {
        showNotice(tr("Save soon: no copy can be kept for recovery. %1").arg(error.text()));
    });
    connect(&canvas, &StageCanvas::hoverChanged, this, &StatusBar::refreshPointer);
    connect(&canvas, &PixelView::zoomChanged, this, &StatusBar::refreshFrame);
    connect(&editor.workspace, &Workspace::changed, this, &StatusBar::refreshFrame);
    connect(&editor.document, &Document::settled, this, &StatusBar::refreshFrame);
    connect(&editor.masks.job(), &Job::busyChanged, this, &StatusBar::refreshFrame);
    connect(&editor.masks.job(), &Job::busyChanged, this, [this] {
        // Work that ends before the first tick is not worth a flicker.
        if (!m_ticks.isActive()) {
            m_ticks.start(150);
        }
    });
    connect(&parts.watcher, &SourceWatcher::failed, this,
            [this](const Error& error) { showNotice(error.text()); });
    connect(m_cancel, &QPushButton::clicked, &editor, &Editor::cancelGenerating);
    connect(&m_ticks, &QTimer::timeout, this, &StatusBar::refreshProgress);
    connect(&parts.exportStatus, &ExportStatus::changed, this, &StatusBar::refreshExports);
    connect(&editor.levelCheck, &LevelCheck::changed, this, &StatusBar::refreshFindings);
    connect(&editor.review, &MaskReview::changed, this, &StatusBar::refreshFindings);
    connect(&editor.document, &Document::settled, this, &StatusBar::refreshFindings);
    connect(&editor.masks.job(), &Job::busyChanged, this, &StatusBar::refreshFindings);
    connect(m_findings, &QPushButton::clicked, this, [this] {
        m_parts.actions[m_parts.editor.problems().empty() ? "review.next" : "problem.next"]->trigger();
    });
    connect(m_exports, &QPushButton::clicked, this, [this] {
        m_parts
            .actions[m_parts.exportStatus.state() == ExportStatus::State::OutOfDate ? "file.export"
                                                                                    : "file.exports"]
            ->trigger();
    });
    showNotice({});
    refreshExports();
}

void StatusBar::showNotice(const QString& text) {
    constexpr int readingMilliseconds = 5000;
    m_noticeRead.setRemainingTime(readingMilliseconds);
    m_notice->setText(text);
    m_notice->setToolTip(plainToolTip(text));
    m_notice->setVisible(!text.isEmpty());
    m_pointer->setVisible(text.isEmpty());
}

void StatusBar::refreshPointer() {
    if (!m_notice->text().isEmpty() && m_noticeRead.hasExpired()) {
        showNotice({});
    }
    const Workspace& workspace = m_parts.editor.workspace;
    const std::optional<QPoint> pixel = m_canvas.hoveredPixel();
    if (workspace.showsLevel()) {
        m_pointer->setText(pixel ? describeLevelPixel(*pixel) : QString());
        return;
    }
    const Sheet* sheet = workspace.sheet();
    const std::optional<int> frame =
        pixel && sheet != nullptr ? workspace.frameOnStage(*pixel) : std::nullopt;
    if (!frame && pixel && workspace.showsFrame()) {
        const QPoint fromPivot = *pixel - workspace.frameCorner() - sheet->anchor(*workspace.frame());
        m_pointer->setText(tr("x %1  y %2 from the pivot").arg(fromPivot.x()).arg(fromPivot.y()));
        return;
    }
    if (!frame) {
        m_pointer->clear();
        return;
    }
    const QPoint inside = *pixel - sheet->frameRect(*frame).topLeft();
    const QRgb colour = sheet->art->image.pixel(*pixel);
    const bool isSolid =
        !m_parts.editor.masks.masksIn(*sheet, workspace.layer().id, {*pixel, *pixel}).isEmpty();
    m_pointer->setText(tr("frame %1    x %2  y %3    %4  alpha %5    %6")
                           .arg(sheet->art->frameName(*frame), QString::number(inside.x()),
                                QString::number(inside.y()), colourName(colour),
                                QString::number(qAlpha(colour)), isSolid ? tr("in the mask") : QString()));
}

QString StatusBar::describeLevelPixel(QPoint pixel) const {
    const Editor& editor = m_parts.editor;
    const QString place = tr("x %1  y %2    ").arg(pixel.x()).arg(pixel.y());
    QStringList parts;
    for (const Layer& layer : editor.project().layers) {
        if (m_parts.level.baked().collision(layer.id).get(pixel.x(), pixel.y())) {
            parts.append(m_parts.level.describe(layer.id, pixel));
        }
    }
    const std::optional<PlacedTile> tile =
        tileAt(editor.snapshot(), *editor.workspace.map(), {}, pixel, TileChoice::Seen);
    if (parts.isEmpty() && tile) {
        const Sheet& sheet = *editor.snapshot().sheet(tile->sheet);
        parts.append(
            tr("tile %1 of %2, on %3").arg(sheet.art->frameName(tile->frame), sheet.name, tile->layer->name));
    }
    return place + parts.join("    ");
}

void StatusBar::refreshFrame() {
    const Editor& editor = m_parts.editor;
    const Workspace& workspace = editor.workspace;
    const std::optional<int> frame = workspace.frame();
    QString text;
    if (workspace.marquee()) {
        text = tr("Selection: %1 x %2")
                   .arg(workspace.marquee()->rect.width())
                   .arg(workspace.marquee()->rect.height());
    } else if (workspace.selectedFrames().size() > 1) {
        text = tr("%1 frames selected").arg(workspace.selectedFrames().size());
    } else if (frame && !workspace.isOnMap()) {
        const Bitmap mask = editor.masks.whole(*workspace.sheet(), workspace.layer().id, *frame).bitmap;
        text = tr("Frame %1: mask of %2 px").arg(*frame).arg(mask.count());
        if (workspace.viewOptions().showsShapes) {
            text += tr(", %1 vertices").arg(vertexCount(shapesOf(mask, shownMaxError(editor.project()))));
        }
    }
    m_frame->setText(text);
    m_zoom->setText(QString::number(m_canvas.zoom() * 100, 'f', 0) + '%');
    m_zoom->setVisible(frame.has_value());
    m_exports->setVisible(workspace.sheet() != nullptr);
    refreshPointer();
}

void StatusBar::refreshProgress() {
    const Job& job = m_parts.editor.masks.job();
    m_work->setVisible(job.isBusy());
    m_progress->setValue(std::max(0, job.percent()));
    if (!job.isBusy()) {
        m_ticks.stop();
    }
}

void StatusBar::refreshFindings() {
    const std::size_t problems = m_parts.editor.problems().size();
    const std::size_t advice = m_parts.editor.review.advice().size();
    QStringList parts;
    if (problems > 0) {
        parts.append(problems == 1 ? tr("1 problem") : tr("%1 problems").arg(problems));
    }
    if (advice > 0) {
        parts.append(tr("%1 to review").arg(advice));
    }
    m_findings->setText(parts.isEmpty() ? tr("No problems") : parts.join(", "));
    m_findings->setIcon(parts.isEmpty() ? QIcon()
                                        : lineIcon(problems > 0 ? "warning" : "review", colours::caution));
    m_findings->setEnabled(!parts.isEmpty());
    m_findings->setVisible(!m_parts.editor.project().isEmpty());
}

void StatusBar::refreshExports() {
    const ExportStatus& status = m_parts.exportStatus;
    const auto show = [this](const QString& text, const QIcon& icon, const QString& toolTip) {
        m_exports->setText(text);
        m_exports->setIcon(icon);
        m_exports->setToolTip(plainToolTip(toolTip));
    };
    switch (status.state()) {
    case ExportStatus::State::NoExports:
        show(tr("Not exported yet"), {}, tr("Choose what to export (Ctrl+E)"));
        break;
    case ExportStatus::State::UpToDate:
        show(tr("Export up to date"), lineIcon("check", colours::clear),
             tr("Change the exports (Ctrl+Shift+E)"));
        break;
    case ExportStatus::State::OutOfDate:
        show(tr("Export out of date"), lineIcon("warning", colours::caution),
             errorParagraphs(*status.reason()) + tr("\nClick to export (Ctrl+E)."));
        break;
    }
}

} // namespace hitmask::app
