#include "fighter.hpp"

namespace hitmask::app {

FighterDriver::FighterDriver(int frameCount) {
    QStringList rows(8);
    for (int frame = 0; frame < frameCount; ++frame) {
        for (int y = 0; y < 8; ++y) {
            rows[y] += y < 2 ? QString(8, '.') : ".." + QString(4, QChar('a' + frame)) + "..";
        }
    }
    open(rows, {8, 8});
    key("Ctrl+2");
}

QRect FighterDriver::bounds(int frame) {
    const Stencil whole =
        window().parts().editor.masks.whole(*workspace().sheet(), workspace().layer().id, frame);
    return whole.isEmpty() ? QRect() : whole.trimmed().rect();
}

void FighterDriver::addLayer(const QString& kind) {
    click("New Layer");
    pick(kind);
}

void FighterDriver::animate() {
    key("Ctrl+A, Alt+N");
    write("combo");
    key("Return, Esc");
}

void FighterDriver::dragCell(int row, int from, int to) {
    auto& view = control<TimelineView>("Timeline");
    const QPoint end = view.cells().cellRect(row, to).center();
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.cells().cellRect(row, from).center());
    QMouseEvent move(QEvent::MouseMove, end, view.viewport()->mapToGlobal(end), Qt::NoButton, Qt::LeftButton,
                     {});
    QApplication::sendEvent(view.viewport(), &move);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
}

void FighterDriver::clickCell(int row, int step, Qt::KeyboardModifiers modifiers) {
    auto& view = control<TimelineView>("Timeline");
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.cells().cellRect(row, step).center());
}

QList<int> FighterDriver::steps() {
    const std::vector<int> frames = scene().timeline().frames();
    return {frames.begin(), frames.end()};
}

File FighterDriver::exported() {
    if (project().exports.empty()) {
        whenDialog([this] { click("Export"); });
    }
    key("Ctrl+E");
    return File::open(project().exports.at(0).path.toStdString()).value();
}

} // namespace hitmask::app
