#pragma once

#include "model/base/result.hpp"

#include <QApplication>

namespace hitmask::app {

/// The last net under the editor. Work that can fail returns a result, but any allocation can throw, and
/// unsaved work must outlive that too.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void failed(const hitmask::app::Error& error);
};

} // namespace hitmask::app
