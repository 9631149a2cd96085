using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public abstract class Weapon : MonoBehaviour
{
    public WeaponConfig config;
    public Transform muzzle;
    protected int ammo;
    float nextShot;
    bool reloading;
    public int Ammo => ammo;
    protected float Damage => config.damage * Perks.damageMultiplier;

    protected virtual void Start() { ammo = config.magazineSize; }

    public void TryFire()
    {
        if (reloading || Time.time < nextShot) return;
        if (ammo <= 0)
        {
            StartCoroutine(Reload());
            return;
        }
        ammo--;
        nextShot = Time.time + 1f / (config.fireRate * Perks.haste);
        Sounds.Play(config.sound, muzzle.position);
        Fire();
    }

    IEnumerator Reload()
    {
        reloading = true;
        yield return new WaitForSeconds(config.reloadTime);
        ammo = config.magazineSize;
        reloading = false;
    }

    protected abstract void Fire();
}
