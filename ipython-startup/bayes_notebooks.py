# Installed in etc/ipython/startup, where every kernel of this environment runs it among the user's
# own variables. So it makes no name, and lets no error out.
if "__session__" in globals():  # the kernel belongs to a notebook that is open
    try:  # noqa: SIM105 (suppress would be a name)
        get_ipython().extension_manager.load_extension(  # noqa: F821 (IPython provides it)
            "bayes_course.classroom.unrun_cells"
        )
    except Exception:
        pass
