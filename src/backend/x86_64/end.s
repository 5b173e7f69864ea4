// The next kernel in this object file defines the macros again.
.irp name, with_slot,to,from,enter,finish,chain,load,store,row,product,factor,add_limbs,via
    .purgem \name
.endr
