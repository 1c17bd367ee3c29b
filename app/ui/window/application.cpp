#include "ui/window/application.hpp"

namespace hitmask::app {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        emit failed(errorBeingHandled({}));
        return true;
    }
}

} // namespace hitmask::app
